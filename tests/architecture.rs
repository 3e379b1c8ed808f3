//! The shape that docs/architecture.md describes, held to the source.

#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use syn::visit::{self, Visit};
use syn::{Item, UseTree, Visibility};

/// A module's or an item's path from the crate's root.
type Name = Vec<String>;
type Graph = BTreeMap<String, BTreeSet<String>>;

/// One file, less its tests.
#[derive(Default)]
struct Module {
    text: String,
    /// Every path that it uses, as written.
    paths: Vec<Name>,
    /// What each `use` brings in, by its last word.
    imported: BTreeMap<String, Name>,
}

struct Source(BTreeMap<Name, Module>);

impl Source {
    fn read() -> Self {
        let mut source = Self(BTreeMap::new());
        source.add(Name::new(), &Path::new(env!("CARGO_MANIFEST_DIR")).join("src/lib.rs"));
        source
    }

    fn add(&mut self, name: Name, file: &Path) {
        let mut module = Module { text: fs::read_to_string(file).unwrap(), ..Module::default() };
        for item in syn::parse_file(&module.text).unwrap().items {
            match item {
                Item::Mod(child) if is_conditional(&child.attrs) => {}
                Item::Mod(child) if child.content.is_none() => {
                    let folder = file.with_file_name(child.ident.to_string());
                    let file = if folder.is_dir() {
                        folder.join("mod.rs")
                    } else {
                        folder.with_extension("rs")
                    };
                    self.add([&name[..], &[child.ident.to_string()]].concat(), &file);
                }
                other => module.visit_item(&other),
            }
        }
        self.0.insert(name, module);
    }

    /// The module that defines what `path` names in the module `from`, if it is one of ours.
    fn owner(&self, from: &[String], path: &[String]) -> Option<Name> {
        let mut at = from.to_vec();
        for (place, word) in path.iter().enumerate() {
            let child = [&at[..], std::slice::from_ref(word)].concat();
            match word.as_str() {
                "crate" => at.clear(),
                "super" => _ = at.pop(),
                "self" => {}
                _ if self.0.contains_key(&child) => at = child,
                _ => {
                    return match self.0.get(&at)?.imported.get(word) {
                        Some(import) if import[0] != *word => {
                            self.owner(&at, &[import, &path[place + 1..]].concat())
                        }
                        _ => (place > 0).then_some(at),
                    };
                }
            }
        }
        Some(at)
    }

    /// Who uses whom, among the files and folders of each folder. Its `mod.rs` counts as one of them.
    fn graph(&self) -> Graph {
        let mut graph = Graph::new();
        for (user, module) in &self.0 {
            for used in module.paths.iter().filter_map(|path| self.owner(user, path)) {
                let shared = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
                let member = |name: &Name| match name.get(..=shared) {
                    Some(member) => member.join("/"),
                    None => name.join("/") + "/mod.rs",
                };
                // A mode's files are topics of one state, and so is a computer player's.
                let is_within_a_mode = shared > 1 && ["modes", "bots"].contains(&user[0].as_str());
                if used != *user && !is_within_a_mode {
                    graph.entry(member(user)).or_default().insert(member(&used));
                }
            }
        }
        graph
    }
}

impl Visit<'_> for Module {
    /// What only a test build has is left out.
    fn visit_field(&mut self, field: &syn::Field) {
        if !is_conditional(&field.attrs) {
            visit::visit_field(self, field);
        }
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        if !is_conditional(&call.attrs) {
            visit::visit_expr_method_call(self, call);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        for path in leaves(&item.tree) {
            self.imported.insert(path[path.len() - 1].clone(), path.clone());
            // Passing a name on is not using it.
            if matches!(item.vis, Visibility::Inherited) {
                self.paths.push(path);
            }
        }
    }

    fn visit_visibility(&mut self, _: &Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let words: Name = path.segments.iter().map(|segment| segment.ident.to_string()).collect();
        // Alone, the name of a module is a variable's.
        if words.len() > 1 || words[0].starts_with(char::is_uppercase) {
            self.paths.push(words);
        }
        visit::visit_path(self, path);
    }
}

fn is_conditional(attributes: &[syn::Attribute]) -> bool {
    attributes.iter().any(|attribute| attribute.path().is_ident("cfg"))
}

fn leaves(tree: &UseTree) -> Vec<Name> {
    match tree {
        UseTree::Path(path) => {
            let prefixed = |rest: Name| [path.ident.to_string()].into_iter().chain(rest).collect();
            leaves(&path.tree).into_iter().map(prefixed).collect()
        }
        UseTree::Group(group) => group.items.iter().flat_map(leaves).collect(),
        UseTree::Name(syn::UseName { ident }) | UseTree::Rename(syn::UseRename { ident, .. })
            if ident != "self" =>
        {
            vec![vec![ident.to_string()]]
        }
        _ => vec![Name::new()],
    }
}

/// What is left once all that uses nothing, or that nothing uses, has been taken away.
fn circles(mut graph: Graph) -> Graph {
    loop {
        let before = graph.clone();
        graph.retain(|member, used| {
            used.retain(|other| before.contains_key(other));
            !used.is_empty() && before.values().any(|others| others.contains(member))
        });
        if graph == before {
            return graph;
        }
    }
}

#[test]
fn no_imports_go_in_a_circle() {
    let mut graph = Source::read().graph();
    assert_eq!(circles(graph.clone()), Graph::new());

    graph.entry("service/games".to_owned()).or_default().insert("service/accounts".to_owned());
    assert!(circles(graph).contains_key("service/accounts"), "a circle would be found");
}

#[test]
fn each_layer_uses_only_those_below_it() {
    let layers = [
        "time",
        "watchers",
        "keyed_locks",
        "engine",
        "schema",
        "modes",
        "bots",
        "store",
        "service",
        "save_file",
        "http",
        "registry",
        "cli",
        "server",
        "testing",
    ];
    let graph = Source::read().graph();
    for (height, layer) in layers.iter().enumerate() {
        for used in graph.get(*layer).into_iter().flatten() {
            assert!(layers[..height].contains(&used.as_str()), "{layer} uses {used}");
        }
    }
    for layer in ["service", "store"] {
        assert!(!graph[layer].contains("modes"), "{layer} knows a mode");
    }
}

#[test]
fn the_service_and_the_store_know_nothing_of_http_and_only_the_store_knows_sql() {
    for (name, module) in Source::read().0.into_iter().filter(|(name, _)| !name.is_empty()) {
        let of_http = ["actix_web", "utoipa", "ToSchema", "/v1/", "Idempotency-Key"];
        let foreign = match name[0].as_str() {
            "store" => of_http.to_vec(),
            "service" => [&of_http[..], &["sqlx::"]].concat(),
            _ => vec!["sqlx::"],
        };
        for word in foreign {
            assert!(!module.text.contains(word), "{} names {word}", name.join("/"));
        }
    }
}

#[test]
fn every_features_queries_are_made_so_that_sqlite_prepares_them_once() {
    for (name, module) in Source::read().0 {
        let is_direct =
            |path: &Name| path.len() == 2 && path[0] == "sqlx" && path[1].starts_with("query");
        let is_exempt =
            name.iter().any(|part| ["database", "backup", "copy"].contains(&part.as_str()));
        assert!(
            is_exempt || !module.paths.iter().any(is_direct),
            "{} must use `sql::query`, not sqlx's own",
            name.join("/")
        );
    }
}
