//! The checks that the other tests rely on can fail.

use harness::Project;

fn run(body: &str) -> harness::Log {
    let project = Project::without_addon();
    project.write("../cases/mine.gd", format!("extends \"case.gd\"\n{body}\n"));
    project.godot().verbose().case(&project.outside("cases/mine.gd"))
}

#[test]
fn a_script_without_tests_fails() {
    run("func tset_typo(): pass").expect(&["mine.gd has no test_ method"]);
}

#[test]
fn colours_that_differ_only_in_alpha_are_not_near() {
    run("func test_it(): near(Color.RED, Color(Color.RED, 0.5), 'red')").expect(&["red is"]);
}

#[test]
#[should_panic(expected = "leaked [\"Node\"]")]
fn a_leak_other_than_the_known_one_fails() {
    run("func test_it(): Node.new()").expect_after_saving(&[]);
}
