//! The demo's locomotion graph, against the same graph wired from stock nodes.

use harness::{Project, checkout};

use crate::{case, table};

pub fn locomotion() {
    let project = Project::with_addon();
    for file in ["locomotion/walker.behavior", "art/walker.glb"] {
        project.write(file, std::fs::read(checkout("demo_project").join(file)).unwrap());
    }
    project.import().expect_clean();
    let cost = |stock: bool| {
        let godot = project.godot().args(["--fixed-fps", "60"]).give("stock", stock);
        godot.case(&case("walkers")).number("Scene CPU a frame")
    };
    table::heading("100 walkers on 35 leaves", &["Stock blend spaces", "Behavior"]);
    table::versus("Scene CPU a frame", "ms", Some(cost(true)), &[cost(false)]);
}
