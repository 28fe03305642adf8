use harness::Project;

use crate::case;

#[test]
fn scripts_are_fully_typed() {
    let project = Project::with_addon();
    project.add_settings("[debug]\ngdscript/warnings/directory_rules={\"res://.harness\": 0}");
    let as_errors = "untyped_declaration unsafe_property_access unsafe_method_access \
        unsafe_call_argument unused_variable unused_parameter unused_local_constant \
        shadowed_variable shadowed_variable_base_class shadowed_global_identifier \
        narrowing_conversion integer_division incompatible_ternary int_as_enum_without_cast";
    for warning in as_errors.split_whitespace() {
        project.add_settings(&format!("gdscript/warnings/{warning}=2"));
    }
    project.import().expect_clean();
    project.godot().case(&case("compile_addon")).expect_clean();

    project.write("addons/reanim/runtime/untyped.gd", "var anything = 1\n");
    let log = project.godot().case(&case("compile_addon"));
    assert!(log.text.contains("has no static type"), "the check missed an untyped script");
}
