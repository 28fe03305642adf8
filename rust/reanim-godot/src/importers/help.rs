//! Tooltips for the Import dock, which takes them from the importer's class reference. Options
//! differ from file to file, so the reference is written for the selected file.

use godot::prelude::*;

use super::specs;

pub fn publish(class: &str, values: &VarDictionary) {
    let escaped = |text: &str| GString::from(text).xml_escape_ex().escape_quotes(true).done();
    let member = |option: Variant| {
        let option = option.stringify().to_string();
        let spec = specs::spec_of(&option)?;
        let kind = godot::global::type_string(spec.default.get_type().ord().into());
        let (option, help) = (escaped(&option), escaped(spec.help));
        Some(format!(
            r#"<member name="{option}" type="{kind}" setter="" getter="">{help}</member>"#
        ))
    };
    let members: String = values.keys_shared().filter_map(member).collect();
    let xml = format!(
        r#"<class name="{class}" inherits="EditorImportPlugin"><members>{members}</members></class>"#
    );

    // Deferred, as the dock first waits for the thread that loads the rest of the reference.
    let load = move |_: &[&Variant]| {
        // SAFETY: the pointer and length describe `xml`, which Godot copies before returning.
        unsafe {
            let load = godot::sys::interface_fn!(editor_help_load_xml_from_utf8_chars_and_len);
            load(xml.as_ptr().cast(), xml.len() as i64);
        }
    };
    Callable::from_fn("publish_help", load).call_deferred(&[]);
}
