use reanim::names::{find_all, find_one};

const LAYERS: [[&str; 2]; 6] = [
    ["anim_Head", "anim_Head"],
    ["arm", "arm"],
    ["Arm", "Arm"],
    ["leaf", "leaf"],
    ["leaf", "leaf#2"],
    ["anim_leaf", "anim_leaf"],
];

#[test]
fn the_first_spelling_that_matches_wins() {
    let cases: [(&str, &[usize]); 10] = [
        (" HEAD ", &[0]),
        ("anim_head", &[0]),
        ("h*", &[0]),
        ("anim_arm", &[1, 2]),
        ("leaf", &[3, 4]),
        ("leaf#1", &[3]),
        ("leaf#2", &[4]),
        ("anim_leaf", &[5]),
        ("anim_?rm", &[]),
        ("*1", &[]),
    ];
    for (pattern, expected) in cases {
        assert_eq!(find_all(pattern, &LAYERS, |layer| *layer), expected, "{pattern}");
    }
}

#[test]
fn an_exact_name_wins_where_only_one_will_do() {
    let found = ["Arm", "ARM", "leg"].map(|name| find_one(name, &LAYERS, |layer| *layer));
    assert_eq!(found, [Some(2), Some(1), None]);
}
