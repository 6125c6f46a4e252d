//! Lists a crate's public names with their shapes, one on each line, from its source.

use std::collections::{BTreeMap, BTreeSet};

use quote::ToTokens;
use syn::{
    Attribute, Fields, FnArg, ImplItem, Item, Path, Signature, Token, Type, UseTree, Visibility,
    punctuated::Punctuated,
};

/// The path of a module or of an item, from the crate's root.
type Place = Vec<String>;

#[derive(Default)]
struct Crate(BTreeMap<Place, Vec<Item>>);

/// `source_of` gives a module's text by its path, such as `chat/answer`. The root's is empty.
pub fn public_names(source_of: &dyn Fn(&str) -> String) -> BTreeSet<String> {
    let mut modules = Crate::default();
    modules.load(Vec::new(), source_of);
    let mut lines = BTreeSet::new();
    modules.list("", &[], &mut lines);
    lines
}

impl Crate {
    fn load(&mut self, module: Place, source_of: &dyn Fn(&str) -> String) {
        let mut items = syn::parse_file(&source_of(&module.join("/")))
            .unwrap()
            .items;
        // What is compiled only for tests or for the browser.
        items.retain(|item| !matches!(item, Item::Mod(inner) if has(&inner.attrs, "cfg")));
        for item in &items {
            if let Item::Mod(inner) = item {
                self.load(joined(&module, &inner.ident), source_of);
            }
        }
        self.0.insert(module, items);
    }

    fn list(&self, prefix: &str, module: &[String], lines: &mut BTreeSet<String>) {
        for (name, place) in self.exports(module) {
            let name = format!("{prefix}{name}");
            let (own_name, parent) = place.split_last().unwrap();
            let items = self.0[parent].iter();
            for item in items.filter(|item| declared(item).is_some_and(|it| it.1 == *own_name)) {
                if matches!(item, Item::Mod(_)) {
                    self.list(&format!("{name}::"), &place, lines);
                }
                lines.extend(describe(&name, item));
            }
            lines.extend(self.implementations(&name, &place));
        }
    }

    /// Each public name of a module, and where it is declared.
    fn exports(&self, module: &[String]) -> Vec<(String, Place)> {
        let mut exports = Vec::new();
        for item in &self.0[module] {
            if let Some((Visibility::Public(_), name)) = declared(item) {
                exports.push((name.clone(), joined(module, &name)));
            }
            let Item::Use(import) = item else { continue };
            if !is_public(&import.vis) {
                continue;
            }
            for (name, path) in imported(&[], &import.tree) {
                match self.find(module, &path) {
                    Some(place) if name == "*" => exports.extend(self.exports(&place)),
                    place => exports.extend(place.map(|place| (name, place))),
                }
            }
        }
        exports
    }

    /// Where what `module` calls `path` is declared, unless that is in another crate.
    fn find(&self, module: &[String], path: &[String]) -> Option<Place> {
        path.iter()
            .try_fold(module.to_vec(), |at, name| match name.as_str() {
                "crate" => Some(Vec::new()),
                "self" => Some(at),
                "super" => Some(at.split_last()?.1.to_vec()),
                _ => self.find_name(&at, name),
            })
    }

    fn find_name(&self, module: &[String], name: &str) -> Option<Place> {
        let items = self.0.get(module)?;
        if items.iter().filter_map(declared).any(|it| it.1 == name) {
            return Some(joined(module, &name));
        }
        let imports = items.iter().flat_map(|item| match item {
            Item::Use(import) => imported(&[], &import.tree),
            _ => Vec::new(),
        });
        let mut imports = imports.filter(|(_, path)| path[0] != name);
        imports.find_map(|(alias, path)| match alias.as_str() {
            "*" => {
                let exports = self.exports(&self.find(module, &path)?);
                let found = exports.into_iter().find(|(export, _)| export == name);
                found.map(|(_, place)| place)
            }
            _ if alias == name => self.find(module, &path),
            _ => None,
        })
    }

    /// The methods and the traits of the type at `place`, in whichever module they are written.
    fn implementations(&self, name: &str, place: &Place) -> Vec<String> {
        let mut lines = Vec::new();
        for (module, items) in &self.0 {
            for item in items {
                let Item::Impl(block) = item else { continue };
                let Type::Path(target) = &*block.self_ty else {
                    continue;
                };
                let segments = target.path.segments.iter();
                let path: Vec<_> = segments.map(|segment| segment.ident.to_string()).collect();
                if path.last() != place.last() || self.find(module, &path).as_ref() != Some(place) {
                    continue;
                }
                let implemented = block.trait_.iter();
                lines.extend(implemented.map(|it| format!("{name}: impl {}", text(&it.1))));
                lines.extend(block.items.iter().filter_map(|member| match member {
                    ImplItem::Fn(it) if is_public(&it.vis) => {
                        Some(format!("{name}::{}: {}", it.sig.ident, signature(&it.sig)))
                    }
                    ImplItem::Const(it) if is_public(&it.vis) => {
                        Some(format!("{name}::{}: const {}", it.ident, text(&it.ty)))
                    }
                    _ => None,
                }));
            }
        }
        lines
    }
}

/// A struct that callers can write out, or an enum that they can match whole, may gain nothing.
fn describe(name: &str, item: &Item) -> Vec<String> {
    let shapes = match item {
        Item::Const(it) => vec![format!("const {}", text(&it.ty))],
        Item::Static(it) => vec![format!("static {}", text(&it.ty))],
        Item::Type(it) => vec![format!("type{} = {}", text(&it.generics), text(&it.ty))],
        Item::Fn(it) => vec![signature(&it.sig)],
        Item::Trait(_) => vec!["trait".to_owned()],
        Item::Struct(it) => {
            let is_whole = it.fields.iter().all(|field| is_public(&field.vis));
            let fields = it.fields.iter().zip(fields(&it.fields));
            let public = fields.filter_map(|(field, text)| is_public(&field.vis).then_some(text));
            composite("struct", &it.attrs, public.collect(), is_whole)
        }
        Item::Enum(it) => {
            let variants = it.variants.iter();
            let variants =
                variants.map(|it| format!("{}({})", it.ident, sorted(fields(&it.fields))));
            let variants = variants.map(|variant| variant.replace("()", ""));
            composite("enum", &it.attrs, variants.collect(), true)
        }
        _ => vec!["mod".to_owned()],
    };
    let lines = shapes.iter().map(|shape| format!("{name}: {shape}"));
    lines.collect()
}

fn composite(kind: &str, attrs: &[Attribute], parts: Vec<String>, is_whole: bool) -> Vec<String> {
    let derives = attrs.iter().filter(|attr| attr.path().is_ident("derive"));
    let derived = derives.flat_map(|attr| {
        let list = attr.parse_args_with(Punctuated::<Path, Token![,]>::parse_terminated);
        list.unwrap()
    });
    let mut lines: Vec<_> = derived.map(|it| format!("impl {}", text(&it))).collect();
    if is_whole && !has(attrs, "non_exhaustive") {
        lines.push(format!("{kind} {{ {} }}", sorted(parts)));
    } else {
        lines.push(kind.to_owned());
        lines.extend(parts.iter().map(|part| format!("has {part}")));
    }
    lines
}

fn fields(fields: &Fields) -> Vec<String> {
    let named = fields.members().zip(fields);
    named
        .map(|(name, field)| format!("{}: {}", text(&name), text(&field.ty)))
        .collect()
}

fn signature(function: &Signature) -> String {
    let inputs = function.inputs.iter().map(|input| match input {
        FnArg::Receiver(receiver) => text(&receiver.ty),
        FnArg::Typed(argument) => text(&argument.ty),
    });
    let inputs = inputs.collect::<Vec<_>>().join(", ");
    let (generics, output) = (text(&function.generics), text(&function.output));
    format!("fn{generics}({inputs}) {output}").trim().to_owned()
}

fn declared(item: &Item) -> Option<(&Visibility, String)> {
    let (visibility, name) = match item {
        Item::Const(it) => (&it.vis, &it.ident),
        Item::Enum(it) => (&it.vis, &it.ident),
        Item::Fn(it) => (&it.vis, &it.sig.ident),
        Item::Mod(it) => (&it.vis, &it.ident),
        Item::Static(it) => (&it.vis, &it.ident),
        Item::Struct(it) => (&it.vis, &it.ident),
        Item::Trait(it) => (&it.vis, &it.ident),
        Item::Type(it) => (&it.vis, &it.ident),
        _ => return None,
    };
    Some((visibility, name.to_string()))
}

/// Each name that a `use` brings in, or `*`, with its path.
fn imported(path: &[String], tree: &UseTree) -> Vec<(String, Place)> {
    match tree {
        UseTree::Path(it) => imported(&joined(path, &it.ident), &it.tree),
        UseTree::Name(it) => vec![(it.ident.to_string(), joined(path, &it.ident))],
        UseTree::Rename(it) => vec![(it.rename.to_string(), joined(path, &it.ident))],
        UseTree::Glob(_) => vec![("*".to_owned(), path.to_vec())],
        UseTree::Group(it) => it.items.iter().flat_map(|it| imported(path, it)).collect(),
    }
}

fn text(syntax: &impl ToTokens) -> String {
    let spaced = syntax.to_token_stream().to_string();
    let tight = [
        (" <", "<"),
        ("< ", "<"),
        (" >", ">"),
        (" ,", ","),
        ("& ", "&"),
        (" :: ", "::"),
    ];
    (tight.iter()).fold(spaced, |text, (from, to)| text.replace(from, to))
}

fn sorted(mut parts: Vec<String>) -> String {
    parts.sort();
    parts.join(", ")
}

fn joined(path: &[String], name: &impl ToString) -> Place {
    [path, &[name.to_string()]].concat()
}

fn has(attrs: &[Attribute], name: &str) -> bool {
    attrs.iter().any(|attr| attr.path().is_ident(name))
}

fn is_public(visibility: &Visibility) -> bool {
    matches!(visibility, Visibility::Public(_))
}
