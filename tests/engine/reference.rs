//! Every public class and member is in Godot's help and in `docs/scripting.md`.

use std::collections::{BTreeMap, BTreeSet};

use harness::{Project, checkout, files_under};

use crate::case;

/// By the name of the class.
type Classes = BTreeMap<String, Vec<Member>>;

struct Member {
    /// As the page gives it, without defaults: `speed`, `queue(clip, fade)` or `Mode.LOOP`.
    signature: String,
    description: String,
    is_experimental: bool,
}

#[test]
fn every_public_member_is_documented_and_listed() {
    let project = Project::with_addon();
    project.write("addons/reanim/careless.gd", CARELESS);
    project.import().expect_clean();
    let mut classes = script_classes(&project);
    classes.insert("ReanimEditor".into(), editor_class());
    let page = std::fs::read_to_string(checkout("docs/scripting.md")).unwrap();

    let expected = [
        "Careless has no section on the page",
        "Careless has no doc comment",
        "Careless.bare(first) is not on the page",
        "Careless.bare(first) has no doc comment",
        "Careless.unlisted is not on the page",
        "Careless.unlisted links to the unknown Reanim.gone",
        "Careless.happened() is not on the page",
        "Careless.happened() has no doc comment",
    ];
    let found = faults(&classes, &page);
    assert_eq!(found, expected.map(String::from).into(), "only the planted class has faults");

    let outdated = faults(&classes, &page.replace("`sync_to(other)`", "`sync_to(leader)`"));
    assert!(outdated.contains("Reanim.sync_to(leader) is on the page, but does not exist"));
}

#[test]
fn bad_arguments_do_what_the_help_says() {
    let project = Project::with_addon();
    project.import().expect_clean();
    let errors = ["sync_to() needs a node", "attach() needs a node"];
    project.godot().case(&case("reference")).expect(&errors);
}

/// A class with each fault that the check must find.
const CARELESS: &str = "class_name Careless
extends Node

signal happened

## See [method Reanim.gone].
var unlisted := 0
## @experimental
var internal := 0

func bare(first: int) -> int:
\treturn first
";

fn faults(classes: &Classes, page: &str) -> BTreeSet<String> {
    let mut faults = BTreeSet::new();
    for (class, members) in classes {
        let section = page.split("\n## ").find(|it| it.lines().next() == Some(class));
        if section.is_none() {
            faults.insert(format!("{class} has no section on the page"));
        }
        let mut listed = signatures_in(section.unwrap_or_default());
        for member in members.iter().filter(|member| !member.is_experimental) {
            let is_the_class = member.signature.is_empty();
            let name =
                format!("{class}{}{}", if is_the_class { "" } else { "." }, member.signature);
            if member.description.is_empty() {
                faults.insert(format!("{name} has no doc comment"));
            }
            if !is_the_class && !listed.remove(&member.signature) {
                faults.insert(format!("{name} is not on the page"));
            }
            for link in broken_links(&member.description, class, classes) {
                faults.insert(format!("{name} links to the unknown {link}"));
            }
        }
        faults.extend(
            listed.iter().map(|it| format!("{class}.{it} is on the page, but does not exist")),
        );
    }
    faults
}

/// The code in the first column of each table that has the heading Member.
fn signatures_in(section: &str) -> BTreeSet<String> {
    let tables = section.split("\n\n").filter(|block| block.starts_with("| Member |"));
    let cells = tables.flat_map(str::lines).filter_map(|row| row.split('|').nth(1));
    let without_defaults = |code: &str| match between(code, "(", ")") {
        Some(arguments) => {
            call(before(code, "("), arguments.split(", ").map(|it| before(it, " :=")))
        }
        None => code.to_owned(),
    };
    cells.flat_map(|cell| cell.split('`').skip(1).step_by(2)).map(without_defaults).collect()
}

/// Links to Godot's own classes are not checked.
fn broken_links<'a>(description: &'a str, class: &str, classes: &Classes) -> Vec<&'a str> {
    let tags = description.split('[').filter_map(|it| before(it, "]").split_once(' '));
    let links = tags.filter(|(kind, _)| ["method", "member", "signal"].contains(kind));
    let is_broken = |link: &&str| {
        let (owner, name) = link.split_once('.').unwrap_or((class, link));
        let has_it =
            |members: &Vec<Member>| members.iter().any(|it| before(&it.signature, "(") == name);
        classes.get(owner).is_some_and(|members| !has_it(members))
    };
    links.map(|(_, link)| link).filter(is_broken).collect()
}

/// The scripts with a `class_name`, read from the help that Godot makes of them.
fn script_classes(project: &Project) -> Classes {
    project.write("help/.gdignore", "");
    let godot = project.godot().args(["--doctool"]).args([project.path("help")]);
    godot.args(["--gdscript-docs", "res://addons/reanim"]).run().expect_clean();
    let files = files_under(&project.path("help"));
    let names = files.iter().filter_map(|file| file.strip_suffix(".xml"));
    // The others are named after their paths.
    let named = names.filter(|name| !name.contains(".gd"));
    named
        .map(|name| (name.into(), members_in(&project.text(&format!("help/{name}.xml")))))
        .collect()
}

/// The first stands for the class itself, and has no signature.
fn members_in(xml: &str) -> Vec<Member> {
    let description = ["brief_description", "description"].map(|tag| text_of(xml, tag)).concat();
    let mut members =
        vec![Member { signature: String::new(), description, is_experimental: false }];
    for kind in ["method", "member", "signal", "constant"] {
        for rest in xml.split(&format!("<{kind} ")).skip(1) {
            let (attributes, body) = before(rest, &format!("</{kind}>")).split_once('>').unwrap();
            let attribute = |name: &str| between(attributes, &format!("{name}=\""), "\"");
            let name = attribute("name").unwrap();
            let is_preloaded_script = attribute("value") == Some("&lt;Object&gt;");
            if name.starts_with('_') || is_preloaded_script {
                continue;
            }
            let arguments =
                body.split("<param ").skip(1).filter_map(|it| between(it, "name=\"", "\""));
            let (signature, description) = match (kind, attribute("enum")) {
                ("method" | "signal", _) => (call(name, arguments), text_of(body, "description")),
                ("constant", Some(owner)) => (format!("{owner}.{name}"), body.trim()),
                _ => (name.into(), body.trim()),
            };
            let is_experimental = attribute("experimental").is_some();
            members.push(Member { signature, description: description.into(), is_experimental });
        }
    }
    members
}

/// `ReanimEditor` is written in Rust, so it is read from its source.
fn editor_class() -> Vec<Member> {
    let source = std::fs::read_to_string(checkout("rust/reanim-godot/src/rig/api.rs")).unwrap();
    let member = |(at, _)| {
        let (above, function) = source.split_at(at);
        let header = between(function, "fn ", " {").unwrap();
        let words = header.split([' ', '(']);
        let line_above = above.trim_end().lines().last().unwrap().trim();
        Member {
            signature: call(before(header, "("), words.filter_map(|word| word.strip_suffix(':'))),
            description: line_above.strip_prefix("/// ").unwrap_or_default().into(),
            is_experimental: false,
        }
    };
    source.match_indices("#[func]").map(member).collect()
}

fn call<'a>(name: &str, arguments: impl Iterator<Item = &'a str>) -> String {
    format!("{name}({})", arguments.collect::<Vec<_>>().join(", "))
}

fn text_of<'a>(xml: &'a str, tag: &str) -> &'a str {
    between(xml, &format!("<{tag}>"), &format!("</{tag}>")).unwrap_or_default().trim()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> Option<&'a str> {
    Some(before(text.split_once(start)?.1, end))
}

fn before<'a>(text: &'a str, end: &str) -> &'a str {
    text.split_once(end).map_or(text, |(before, _)| before)
}
