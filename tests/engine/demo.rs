//! The demo's game and gallery.

use crate::exporting::demo;

#[test]
fn every_control_of_the_gallery_works() {
    let project = demo();
    project.import().expect_clean();
    project
        .godot()
        .windowed()
        .args(["--fixed-fps", "30"])
        .case(&crate::case("gallery"))
        .expect_clean();
}
