//! The demo's locomotion graph, against the same graph wired from stock nodes.

use harness::{Project, checkout};

use crate::options::case;
use crate::table;

pub fn locomotion() {
    let project = Project::with_addon();
    for file in ["locomotion/walker.behavior", "art/walker.glb"] {
        project.write(file, std::fs::read(checkout("demo_project").join(file)).unwrap());
    }
    project.import().expect_clean();
    let cost = |stock: bool, bones: u32| {
        let godot =
            project.godot().args(["--fixed-fps", "60"]).give("stock", stock).give("bones", bones);
        godot.case(&case("walkers")).number("Scene CPU a frame")
    };
    table::heading("100 walkers on 35 leaves", &["Stock blend spaces", "Behavior"]);
    for bones in [8, 64] {
        let what = format!("Scene CPU a frame, {bones} bones");
        table::versus(&what, "ms", Some(cost(true, bones)), &[cost(false, bones)]);
    }
}
