//! The mode's files for the browser client.

use crate::engine::BrowserFile;

pub(super) const ALL: &[BrowserFile] = &[
    BrowserFile::new("cover.svg", include_bytes!("../../web/modes/xochimilco/cover.svg")),
    BrowserFile::new("encounter.js", include_bytes!("../../web/modes/xochimilco/encounter.js")),
    BrowserFile::new("resources.js", include_bytes!("../../web/modes/xochimilco/resources.js")),
    BrowserFile::new("scene.js", include_bytes!("../../web/modes/xochimilco/scene.js")),
    BrowserFile::new("screen.js", include_bytes!("../../web/modes/xochimilco/screen.js")),
    BrowserFile::new("setup.js", include_bytes!("../../web/modes/xochimilco/setup.js")),
    BrowserFile::new("sprites.svg", include_bytes!("../../web/modes/xochimilco/sprites.svg")),
    BrowserFile::new("style.css", include_bytes!("../../web/modes/xochimilco/style.css")),
    BrowserFile::new("words.js", include_bytes!("../../web/modes/xochimilco/words.js")),
];
