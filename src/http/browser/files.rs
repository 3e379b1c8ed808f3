//! The client's files and the modes' own, under a version that is a hash of them all.

use std::collections::BTreeMap;

use include_dir::{Dir, DirEntry, include_dir};
use twox_hash::XxHash3_128;

use crate::service::ModeInfo;

// `src/web/modes` is left out, since each mode brings its own files.
static SCRIPTS: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/web/js");
static ART: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/src/web/art");
const PAGE: &str = include_str!("../../web/index.html");
/// One request for them all. A later file overrides an earlier one.
const STYLES: &str = concat!(
    include_str!("../../web/css/base.css"),
    include_str!("../../web/css/controls.css"),
    include_str!("../../web/css/pages.css"),
    include_str!("../../web/css/boards.css"),
    include_str!("../../web/css/game.css"),
    include_str!("../../web/css/general.css"),
    include_str!("../../web/css/moments.css"),
    include_str!("../../web/css/phone.css"),
);

pub(in crate::http) struct Files {
    /// By their paths, such as `js/main.js`.
    contents: BTreeMap<String, &'static [u8]>,
    pub(super) version: String,
}

impl Files {
    pub fn new<'a>(modes: impl Iterator<Item = &'a ModeInfo>) -> Self {
        let mut contents = BTreeMap::from([("css/all.css".to_owned(), STYLES.as_bytes())]);
        add_folder(&mut contents, "js", &SCRIPTS);
        add_folder(&mut contents, "art", &ART);
        for mode in modes {
            for file in mode.browser_files {
                contents.insert(format!("modes/{}/{}", mode.name, file.name), file.contents);
            }
        }
        let hashes = contents.iter().map(|(path, file)| (path, XxHash3_128::oneshot(file)));
        let listing = format!("{:?}", hashes.collect::<Vec<_>>());
        let version = format!("{:012x}", XxHash3_128::oneshot(listing.as_bytes()) >> 80);
        Self { contents, version }
    }

    pub(super) fn get(&self, path: &str) -> Option<&'static [u8]> {
        self.contents.get(path).copied()
    }

    /// It names every script that starting takes, so that none waits to be found in another.
    pub(super) fn page(&self) -> String {
        let link = |path| format!(r#"<link rel="modulepreload" href="{{app}}/{path}">"#);
        let links: Vec<String> = self.scripts_to_start().iter().map(link).collect();
        PAGE.replace("{preloads}", &links.join("\n    "))
            .replace("{app}", &format!("app/{}", self.version))
    }

    /// The page's own two, and all that they import statically at any depth, with those of `early.js` first.
    /// Prettier gives every import one form.
    fn scripts_to_start(&self) -> Vec<String> {
        let (mut found, mut unread) =
            (Vec::new(), vec!["js/main.js".to_owned(), "js/early.js".to_owned()]);
        while let Some(path) = unread.pop() {
            if found.contains(&path) {
                continue;
            }
            let source = String::from_utf8_lossy(self.get(&path).unwrap_or_default());
            let imports = source
                .lines()
                .filter_map(|line| Some(line.strip_suffix("\";")?.split_once(" from \"")?.1));
            unread.extend(imports.map(|import| resolve(&path, import)));
            found.push(path);
        }
        found
    }
}

/// No folder of files has such a name.
pub(super) fn is_a_version(folder: &str) -> bool {
    folder.bytes().all(|byte| byte.is_ascii_hexdigit())
}

fn add_folder(contents: &mut BTreeMap<String, &'static [u8]>, root: &str, folder: &Dir<'static>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(inner) => add_folder(contents, root, inner),
            DirEntry::File(file) => {
                contents.insert(format!("{root}/{}", file.path().display()), file.contents());
            }
        }
    }
}

/// The path that `relative` means in the file at `path`.
fn resolve(path: &str, relative: &str) -> String {
    let url = url::Url::parse(&format!("file:///{path}")).and_then(|base| base.join(relative));
    url.map(|url| url.path().trim_start_matches('/').to_owned()).unwrap_or_default()
}
