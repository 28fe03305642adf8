//! The files in tests/reports, each of which stands for a kind that people have.

use harness::{Project, checkout};

use crate::case;
use crate::fixtures::{BLUE, GREEN, RED, animation, png};

fn with_reports() -> Project {
    let project = Project::with_addon();
    project.copy(&checkout("tests/reports"), "");
    project.write("gbk/头.png", png(8, 8, RED));
    project.write("as-xml/Dot.reanim.xml", project.read("numbered/DotText.reanim"));
    project.write("as-xml/Dot.REANIM.compiled.json", project.read("twinning/Desktop.reanim.json"));
    project
}

#[test]
fn without_their_settings_they_say_what_is_needed() {
    with_reports().import().expect(&[
        "ERROR...gbk/Compiled.reanim.compiled: offset...import option `encoding`",
        "ERROR...gbk/Text.reanim: line 2...import option `encoding`",
        "ERROR...mobile-scale/Pair.reanim.json...pictures/numbers",
        "WARNING...numbered/DotText.reanim: picture 7...pictures/numbers",
        "WARNING...Dot.reanim.xml: picture 7...pictures/numbers",
    ]);
}

#[test]
fn with_their_settings_they_give_the_right_scenes() {
    let project = with_reports();
    for file in ["gbk/Compiled.reanim.compiled", "gbk/Text.reanim"] {
        project.set_options(file, "encoding=\"GBK\"");
    }
    let numbers = "pictures/numbers=\"res://numbered/numbers.xml\"";
    project.set_options("numbered/DotText.reanim", numbers);
    project.set_options("as-xml/Dot.reanim.xml", numbers);
    let scaled = format!("{numbers}\nposition_scale=1.8737");
    project.set_options("mobile-scale/Pair.reanim.json", &scaled);

    for (game, colour) in [("game", GREEN), ("Game", BLUE)] {
        project.write(&format!("{game}/compiled/reanim/A.reanim.compiled"), animation("a: i=SKIN"));
        project.write(&format!("{game}/images/skin.png"), png(2, 2, colour));
        project.write(&format!("{game}/images/.gdignore"), "");
    }
    project.import().expect_clean();
    project.godot().case(&case("reports")).expect_clean();
}

#[test]
fn a_short_layer_in_text_is_named() {
    let project = Project::with_addon();
    let text = "<track><name>a</name><t/><t/></track><track><name>arm</name><t/></track>";
    project.write("Short.reanim", text);
    project.import().expect(&["WARNING...Short.reanim: layer \"arm\": it has 1 frames...has 2"]);
}
