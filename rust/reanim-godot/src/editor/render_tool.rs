//! The FileSystem dock's item for rendering a clip or an effect.

use std::path::PathBuf;

use game_folder::{Fault, FileError};
use godot::classes::Window;
use godot::prelude::*;
use particles::file_name::effect_name;
use reanim_render::{Error, Format, Request, Subject};

use super::background::BackgroundTask;
use super::dialogs;
use crate::importers::settings;
use crate::paths;
use crate::project;

pub const TITLE: &str = "Render";
const FORMATS: [(&str, Format); 5] = [
    ("Animated GIF", Format::Gif),
    ("Animated PNG", Format::Apng),
    ("Still PNG", Format::Png),
    ("PNG sequence", Format::Sequence),
    ("Sprite sheet", Format::Sheet),
];
const SCALES: [f32; 4] = [1.0, 2.0, 4.0, 0.5];

#[derive(GodotClass)]
#[class(tool, init, internal, base = Node)]
pub struct ReanimRenderTool {
    base: Base<Node>,
    /// What the open dialog is for.
    subject: Option<Subject>,
    work: Option<BackgroundTask<String>>,
}

#[godot_api]
impl INode for ReanimRenderTool {
    fn process(&mut self, _delta: f64) {
        if let Some(outcome) =
            self.work.take_if(BackgroundTask::update).and_then(|work| work.finish(TITLE))
        {
            godot_print!("{outcome}");
        }
        let is_busy = self.work.is_some();
        self.base_mut().set_process(is_busy);
    }

    fn exit_tree(&mut self) {
        self.work.take().into_iter().for_each(BackgroundTask::cancel);
    }
}

#[godot_api]
impl ReanimRenderTool {
    #[func]
    fn choose(&mut self, selected: PackedStringArray) {
        let source = selected[0].to_string();
        let subject = match Subject::load(
            &project::index(),
            paths::in_project(&source),
            &settings::of_file(&source),
        ) {
            Ok(subject) => subject,
            Err(error) => return dialogs::tell(TITLE, &error.to_string()),
        };
        // Beside the project, where Godot will not import it.
        let suggested =
            paths::on_disk("res://").join("..").join(format!("{}.gif", effect_name(&source)));
        let suggested = GString::from(&*suggested.to_string_lossy()).simplify_path().to_string();
        let mut dialog = dialogs::file_dialog("*.gif,*.png,*.apng,*.json", Some(&suggested));
        let mut add = |name: &str, choices: &[&str], selected: usize| {
            if !choices.is_empty() {
                dialogs::add_option(&mut dialog, name, choices, selected);
            }
        };
        let (clips, scales) = (subject.clip_names(), SCALES.map(|scale| format!("{scale}x")));
        add("Format", &FORMATS.map(|(name, _)| name), 0);
        add("Clip", &clips, reanim::names::find_usual_clip(&clips, |name| name).unwrap_or(0));
        add("Look", &subject.look_names(), 0);
        add("Scale", &scales.each_ref().map(String::as_str), 0);
        self.subject = Some(subject);
        let chosen = self.base().callable("chosen").bind(&[dialog.to_variant()]);
        dialog.connect("file_selected", &chosen);
        dialogs::show(&dialog, TITLE);
    }

    /// Reads the options now, since the dialog is freed before the progress dialog can open.
    #[func]
    fn chosen(&self, path: GString, mut dialog: Gd<Window>) {
        let options = dialogs::selected_options(&mut dialog).to_variant();
        self.base().callable("render").call_deferred(&[path.to_variant(), options]);
    }

    #[func]
    fn render(&mut self, path: String, options: VarDictionary) {
        let Some(subject) = self.subject.take() else { return };
        let choice = |name: &str| {
            options.get(name).and_then(|it| it.try_to::<i64>().ok()).unwrap_or(0) as usize
        };
        let named =
            |names: Vec<&str>, option| names.get(choice(option)).map(|&name| name.to_owned());
        let (clip, look) =
            (named(subject.clip_names(), "Clip"), named(subject.look_names(), "Look"));
        let request = Request { clip, look, scale: SCALES[choice("Scale")], ..Request::default() };
        let (chosen, path) = (FORMATS[choice("Format")].1, PathBuf::from(path));
        // While Format is left at its default, the file name's ending decides.
        let format = Format::of_path(&path).filter(|_| choice("Format") == 0).unwrap_or(chosen);
        let asked = path.clone();
        let path = path.with_extension(format.ending());
        // The dialog has confirmed overwriting only for the name that was typed.
        if let Some(taken) =
            format.possible_files(&path).iter().find(|it| **it != asked && it.exists())
        {
            return dialogs::tell(
                TITLE,
                &format!("{} already exists. Choose another name.", taken.display()),
            );
        }
        self.work = Some(BackgroundTask::start(TITLE, move |progress| {
            match format
                .render(&subject, &request, &path, &|done, total| progress.report(done, total))
            {
                Ok(count) => Ok(format!("Rendered {count} frame(s) to {}", path.display())),
                Err(Error::Cancelled) => Ok("Rendering was cancelled".into()),
                Err(Error::File(error)) => Err(error),
                Err(error) => Err(FileError::on_disk(&path)(Fault::Io(error.to_string()))),
            }
        }));
        self.base_mut().set_process(true);
    }
}
