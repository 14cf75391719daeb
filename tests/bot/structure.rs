//! Checks the shape of the sources: no circles of imports, and each layer in its place.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

use regex::Regex;
use syn::{
    UseTree,
    visit::{self, Visit},
};

/// The bot's layers from the top. Any other single file at the top level lies below them all.
const LAYERS: &str = "main lib cli bot discord web table workers commands views protocol service store text delivery coach club game";

/// A Rust path as its segments. The path of a module starts below `crate`.
type Segments = Vec<String>;

/// Each file, with the other files that it imports.
type Imports = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

/// The modules of one crate, without those under `#[cfg(test)]`. Files are relative to `root`.
#[derive(Default)]
struct Sources {
    root: PathBuf,
    modules: BTreeMap<Segments, Module>,
    /// The module that is being read.
    current: Segments,
}

#[derive(Default)]
struct Module {
    file: PathBuf,
    /// Every path that the module names, as it is written.
    paths: Vec<Segments>,
    /// The path behind each name that a `use` brings in.
    aliases: BTreeMap<String, Segments>,
}

impl Sources {
    fn read(root: &Path) -> Self {
        let mut sources = Self { root: root.into(), ..Self::default() };
        sources.read_file("lib.rs".into());
        if root.join("main.rs").exists() {
            sources.current = vec!["main".into()];
            sources.read_file("main.rs".into());
        }
        sources
    }

    fn read_file(&mut self, file: PathBuf) {
        let text = fs::read_to_string(self.root.join(&file)).unwrap();
        self.module().file = file;
        self.visit_file(&syn::parse_file(&text).unwrap());
    }

    fn texts(&self) -> BTreeMap<PathBuf, String> {
        let read =
            |file: &PathBuf| (file.clone(), fs::read_to_string(self.root.join(file)).unwrap());
        self.modules.values().map(|module| read(&module.file)).collect()
    }

    fn module(&mut self) -> &mut Module {
        self.modules.entry(self.current.clone()).or_default()
    }

    fn add_use(&mut self, mut path: Segments, tree: &UseTree) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|item| self.add_use(path.clone(), item));
            }
            UseTree::Glob(_) => return self.module().paths.push(path),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        if name != "self" {
            path.push(name.to_string());
        }
        let alias = alias.unwrap_or_else(|| path[path.len() - 1].clone());
        self.module().aliases.insert(alias, path.clone());
        self.module().paths.push(path);
    }

    /// Finds the paths in the arguments of a macro or an attribute, which `syn` does not parse.
    fn add_tokens(&mut self, tokens: &str) {
        static PATH: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+( :: \w+)+").unwrap());
        for path in PATH.find_iter(tokens) {
            self.module().paths.push(path.as_str().split(" :: ").map(String::from).collect());
        }
    }

    /// Follows a path from a module for as long as its segments name modules.
    fn resolve(&self, from: &Segments, path: &[String]) -> Segments {
        let mut module = from.clone();
        for segment in path {
            match segment.as_str() {
                "crate" => module.clear(),
                "super" => module.truncate(module.len() - 1),
                "self" => {}
                _ => module.push(segment.clone()),
            }
            if !self.modules.contains_key(&module) {
                module.pop();
                break;
            }
        }
        module
    }

    fn imports(&self) -> Imports {
        let mut imports = Imports::new();
        for (name, module) in &self.modules {
            for path in &module.paths {
                let expanded =
                    module.aliases.get(&path[0]).map(|start| [start, &path[1..]].concat());
                for path in expanded.iter().chain([path]) {
                    let target = &self.modules[&self.resolve(name, path)].file;
                    if *target != module.file {
                        imports.entry(module.file.clone()).or_default().insert(target.clone());
                    }
                }
            }
        }
        imports
    }
}

impl Visit<'_> for Sources {
    /// `pub(in path)` imports nothing.
    fn visit_vis_restricted(&mut self, _: &syn::VisRestricted) {}

    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        let is_cfg_test = |attribute: &syn::Attribute| {
            attribute.path().is_ident("cfg")
                && attribute.parse_args::<syn::Ident>().is_ok_and(|condition| condition == "test")
        };
        if item.attrs.iter().any(is_cfg_test) {
            return;
        }
        let parent_file = self.module().file.clone();
        self.current.push(item.ident.to_string());
        let folder = PathBuf::from_iter(&self.current);
        if item.content.is_some() {
            self.module().file = parent_file;
            visit::visit_item_mod(self, item);
        } else if self.root.join(&folder).join("mod.rs").exists() {
            self.read_file(folder.join("mod.rs"));
        } else {
            self.read_file(folder.with_extension("rs"));
        }
        self.current.pop();
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree);
    }

    fn visit_path(&mut self, path: &syn::Path) {
        // A single name is local, has its own `use`, or is the `super` of `pub(super)`.
        if path.segments.len() > 1 {
            let segments = path.segments.iter().map(|segment| segment.ident.to_string());
            self.module().paths.push(segments.collect());
        }
        visit::visit_path(self, path);
    }

    fn visit_macro(&mut self, call: &syn::Macro) {
        self.visit_path(&call.path);
        self.add_tokens(&call.tokens.to_string());
    }

    fn visit_meta_list(&mut self, list: &syn::MetaList) {
        self.visit_path(&list.path);
        self.add_tokens(&list.tokens.to_string());
    }
}

/// Returns one circle of files, in which each imports the next and the last imports the first.
fn find_circle(mut imports: Imports) -> Option<Vec<PathBuf>> {
    // A file is in no circle once all that it imports has been removed.
    while let Some((file, _)) =
        imports.iter().find(|(_, targets)| !targets.iter().any(|file| imports.contains_key(file)))
    {
        imports.remove(&file.clone());
    }
    let mut trail = vec![imports.keys().next()?.clone()];
    loop {
        let next = imports[trail.last()?].iter().find(|file| imports.contains_key(*file))?;
        if let Some(start) = trail.iter().position(|file| file == next) {
            return Some(trail.split_off(start));
        }
        trail.push(next.clone());
    }
}

/// The name of the top-level file or folder that a file belongs to.
fn layer(file: &Path) -> &str {
    file.iter().next().unwrap().to_str().unwrap().trim_end_matches(".rs")
}

/// How many layers lie above a file.
fn depth(file: &Path) -> usize {
    LAYERS.split(' ').position(|name| name == layer(file)).unwrap_or_else(|| {
        assert_eq!(file.iter().count(), 1, "the folder of {file:?} is missing from LAYERS");
        usize::MAX
    })
}

fn sources(folder: &str) -> Sources {
    Sources::read(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder))
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    for folder in ["src/rules", "src/render", "src/engine", "src"] {
        assert_eq!(find_circle(sources(folder).imports()), None, "in {folder}");
    }
}

#[test]
fn no_layer_imports_from_a_higher_one() {
    let mut faults = Vec::new();
    for (file, targets) in sources("src").imports() {
        for target in targets.iter().filter(|target| depth(target) < depth(&file)) {
            faults.push(format!("{file:?} imports {target:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn only_discord_knows_http_and_only_the_store_knows_sql() {
    let mut faults = Vec::new();
    for Module { file, paths, .. } in sources("src").modules.values() {
        for path in paths {
            let path: Vec<&str> = path.iter().map(String::as_str).collect();
            let allowed = match path[..] {
                ["reqwest", "Url", ..]
                    if matches!(layer(file), "settings" | "proxy" | "site" | "cli") =>
                {
                    true
                }
                ["serenity" | "reqwest", ..] => layer(file) == "discord",
                ["sqlx", ..] => layer(file) == "store",
                _ => true,
            };
            if !allowed {
                faults.push(format!("{file:?} names {}", path.join("::")));
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_checker_finds_a_circle_through_a_re_export() {
    let folder = tempfile::tempdir().unwrap();
    let write = |file: &str, text: &str| fs::write(folder.path().join(file), text).unwrap();
    let circle = || find_circle(Sources::read(folder.path()).imports());
    write("lib.rs", "mod a; mod b; pub use a::A;");
    write("a.rs", "pub struct A(super::b::B);");
    write("b.rs", "pub(super) struct B; #[cfg(test)] mod tests { use crate::A; }");
    assert_eq!(circle(), None);

    for text in ["use crate::{A};", "fn f() { dbg!(crate::A); }"] {
        write("b.rs", text);
        assert_eq!(circle().unwrap(), ["a.rs", "b.rs", "lib.rs"].map(PathBuf::from));
    }
}

#[test]
fn games_are_saved_in_one_place() {
    let mut savers = sources("src").texts();
    savers.retain(|_, text| text.contains(".save_game("));
    assert_eq!(Vec::from_iter(savers.keys()), [Path::new("service/change.rs")]);
}

#[test]
fn a_game_knows_nothing_of_where_it_is_played() {
    let place = Regex::new(r"(?i)channel|message|thread|venue").unwrap();
    let mut texts = sources("src").texts();
    texts.retain(|file, _| layer(file) == "game");
    assert!(!texts.is_empty());
    for (file, text) in texts {
        assert_eq!(text.lines().find(|line| place.is_match(line)), None, "in {file:?}");
    }
}
