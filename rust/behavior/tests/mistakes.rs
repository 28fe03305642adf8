use behavior::{Document, Part, Rig, RigClip, diagram};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const GOOD: &str = r#"scene = "a.tscn"
start = "standing"
events = ["go"]
[variables]
speed = 0.0
[nodes.moving]
blend = "speed"
children = [{ at = 0, clip = "walk" }, { at = 1, clip = "run" }]
[states]
standing = { clip = "idle" }
going = { node = "moving" }
[[transitions]]
from = "standing"
to = "going"
on = "go"
when = "speed > 0 and not speed == 5"
[[layers]]
clip = "idle"
mask = ["arm"]
"#;

fn rig() -> Rig {
    let clip = |name: &str| RigClip { name: name.into(), seconds: 1.0, ..RigClip::default() };
    let part = |names: &str| Part { names: names.split(' ').map(Into::into).collect() };
    Rig {
        clips: ["idle", "walk", "run"].map(clip).into(),
        parts: ["arm", "hand arm", "leg"].map(part).into(),
        ..Rig::default()
    }
}

fn problems(text: &str) -> Vec<String> {
    match Document::parse(text.as_bytes()).map(|document| document.check(Some(&rig()))) {
        Err(problem) => vec![problem.to_string()],
        Ok(checked) => {
            let warnings = checked.warnings.iter().map(|warning| format!("warning {warning}"));
            checked.errors.iter().map(ToString::to_string).chain(warnings).collect()
        }
    }
}

#[test]
fn root_motion_is_found_like_any_name() {
    assert_eq!(problems(&format!("root_motion = 'LE?'\n{GOOD}")), [""; 0]);
    assert_eq!(problems(&format!("root_motion = 'tail'\n{GOOD}")).len(), 1);
}

#[test]
fn a_good_file_has_none_however_it_is_saved() {
    for text in [GOOD.to_owned(), format!("\u{feff}{}", GOOD.replace('\n', "\r\n"))] {
        assert_eq!(problems(&text), [""; 0]);
    }
    let graph = Document::parse(GOOD.as_bytes()).unwrap().check(Some(&rig())).graph;
    assert_eq!(graph.part_regions, [1, 1, 0]);
    assert!(
        diagram::graphviz(&graph)
            .contains(r#"[label="go [speed > 0 and not speed == 5]", style=solid]"#)
    );
    assert!(diagram::mermaid(&graph).contains(r#"(["standing"])"#));
}

#[test]
fn each_mistake_has_its_place_and_a_suggestion() {
    let cases: [(&str, &str, &[&str]); 12] = [
        ("\"walk\"", "\"wlak\"", &[r#"8:30: there is no clip "wlak"; did you mean "walk"?"#]),
        (
            "blend = \"speed",
            "blend = \"sped",
            &[r#"7:9: there is no variable "sped"; did you mean "speed"?"#],
        ),
        ("on = \"go", "on = \"goo", &[r#"15:6: there is no event "goo"; did you mean "go"?"#]),
        (
            "[\"arm\"]",
            "[\"arn\"]",
            &[r#"19:9: there is no animated part or bone "arn"; did you mean "arm"?"#],
        ),
        (
            "speed > 0",
            "OS.execute()",
            &[
                r#"16:8: "OS.execute()" is neither a variable nor a comparison such as `speed > 10`"#,
            ],
        ),
        ("clip = \"run\"", "node = \"moving\"", &["8:57: nodes form a cycle: moving -> moving"]),
        ("at = 1", "at = 0", &["8:40: another child is at 0 too"]),
        (
            "{ clip = \"idle\" }",
            "{ clip = \"idle\", sync = true }",
            &["10:36: `sync` does not go with a clip"],
        ),
        ("speed = 0.0", "speed = nan", &["5:9: a variable is a number, true or false"]),
        (
            "blend = \"speed\"",
            "blend = \"speed\"\nmatch_speed = \"speed\"",
            &["8:15: no clip here covers any ground: give a `stride`, or `root_motion`"],
        ),
        (
            "node = \"moving",
            "node = \"movin",
            &[
                r#"11:18: there is no node "movin"; did you mean "moving"?"#,
                r#"warning 6:8: nothing uses the node "moving""#,
            ],
        ),
        (
            "to = \"going",
            "to = \"gong",
            &[
                r#"14:6: there is no state "gong"; did you mean "going"?"#,
                r#"warning 11:1: nothing leads to the state "going""#,
            ],
        ),
    ];
    for (right, wrong, expected) in cases {
        assert_eq!(problems(&GOOD.replacen(right, wrong, 1)), expected);
    }
    assert!(
        problems(&GOOD.replace("children", "childern"))[0]
            .starts_with("8:1: unknown field `childern`")
    );
}

#[test]
fn looks_and_kinds_of_layer_must_suit_the_scene() {
    let first_error = |looks: Option<Vec<String>>, added: &str| {
        let document = Document::parse(format!("{GOOD}{added}").as_bytes()).unwrap();
        let errors = document.check(Some(&Rig { looks, ..rig() })).errors;
        errors.first().map_or(String::new(), ToString::to_string)
    };
    let dressed = "[states.going2]\nlook = 'hat, bar'";
    for (is_imported, added, expected) in [
        (false, "follow = 'leg'", "is for imported animations"),
        (false, "additive = 1", "is true, false or"),
        (false, dressed, "only an imported animation has looks"),
        (true, "additive = true", "no skeleton to add to"),
        (true, "follow = 'lg'", "did you mean \"leg\""),
        (true, "follow = 'hand'", "itself in the `mask`"),
        (true, "[[layers]]\nfollow = 'leg'", "needs a `mask`"),
        (true, dressed, "no look \"bar\"; did you mean \"bare\""),
    ] {
        let error = first_error(is_imported.then(|| vec!["hat".into(), "bare".into()]), added);
        assert!(error.contains(expected), "{added}: {error}");
    }
    assert_eq!(first_error(Some(Vec::new()), "follow = 'leg'"), "");
}

#[test]
fn nodes_that_double_at_each_level_are_refused() {
    let level = |n: usize| {
        format!(
            "[nodes.n{n}]\nblend = \"speed\"\nchildren = [{{ at = 0, node = \"n{0}\" }}, {{ at = 1, node = \"n{0}\" }}]\n",
            n + 1
        )
    };
    let text = GOOD.replace("clip = \"run\"", "node = \"n0\"")
        + &(0..13).map(level).collect::<String>()
        + "[nodes.n13]";
    assert!(problems(&text)[0].contains("past the limit"));
}

#[test]
fn long_text_costs_little() {
    let (a, b) = ("a".repeat(300_000), "b".repeat(100_000));
    let misspelt =
        GOOD.replace("speed = 0.0", &format!("speed = 0.0\n{a} = 1")).replace("speed > 0", &b);
    assert!(matches!(&problems(&misspelt)[..], [only] if only.len() < 200));

    let states: String = (0..1000).map(|state| format!("[states.s{state}]\n")).collect();
    let copied = format!("{GOOD}{states}[[transitions]]\nfrom = '*'\nto = 'going'\non = '{a}'");
    assert!(problems(&copied)[0].contains("past the limit"));
}

#[test]
fn a_stride_too_long_for_a_float_is_refused() {
    let text = GOOD.replace("clip = \"walk\"", "clip = \"walk\", stride = 1e300");
    assert!(problems(&text)[0].contains("a stride is a distance"));
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_edit_panics(at in 0..GOOD.len(), removed in 0..12_usize, added in "[-0-9a-z\"\\[\\]{}=,. \n]{0,3}") {
        let text = format!("{}{added}{}", &GOOD[..at], &GOOD[(at + removed).min(GOOD.len())..]);
        prop_assert!(problems(&text).iter().all(|problem| problem.contains(':')));
    }
}
