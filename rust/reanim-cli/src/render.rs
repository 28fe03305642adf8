//! `reanim render`.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};
use game_folder::{Index, disk};
use indicatif::ProgressBar;
use particles::file_name::{SYSTEM_COMPILED, SYSTEM_TEXT, effect_name};
use popcap::Encoding;
use rayon::prelude::*;
use reanim::file_name::{animation_name, has_ending};
use reanim_bake::Settings;
use reanim_render::{Format, Request, Subject};

use crate::error::{Error, fail_with};
use crate::output::{print, report, with_progress};
use crate::values;

#[derive(clap::Args)]
pub struct Arguments {
    /// An animation or a particle system, or a folder of them.
    file: PathBuf,
    /// For a folder, the folder that gets NAME/CLIP files.
    out: PathBuf,
    /// By default it follows from OUT's ending: .png, .gif, .apng, or .json for a sheet.
    #[arg(long, value_parser = PossibleValuesParser::new(Format::NAMES).try_map(|name| name.parse::<Format>()))]
    format: Option<Format>,
    /// By default `idle`, or else the first. For a folder, every clip.
    #[arg(long)]
    clip: Option<String>,
    /// Several combine between commas. By default every layer is drawn.
    #[arg(long)]
    look: Option<String>,
    /// Hides the layers that match. It can be repeated.
    #[arg(long, value_name = "PATTERN")]
    hide: Vec<String>,
    /// Of a still, from 0 to 1.
    #[arg(long, value_parser = values::phase)]
    phase: Option<f64>,
    /// What to show, in the file's coordinates. By default, all that the clip draws.
    #[arg(long, value_name = "X,Y,W,H", allow_hyphen_values = true, value_parser = values::rect)]
    rect: Option<[f32; 4]>,
    #[arg(long, default_value_t = 1.0, value_parser = values::positive)]
    scale: f32,
    /// Frames a second in the output. The clip keeps its length.
    #[arg(long, alias = "rate", value_parser = values::positive)]
    fps: Option<f32>,
    /// A colour such as 336699 or 33669980. By default, transparent.
    #[arg(long, value_parser = values::colour)]
    background: Option<[u8; 4]>,
}

struct Job {
    request: Request,
    format: Format,
    encoding: Encoding,
    picture_numbers: Option<PathBuf>,
}

pub fn run(
    arguments: Arguments,
    encoding: Encoding,
    picture_numbers: Option<PathBuf>,
) -> Result<(), Error> {
    let Arguments { file, out, format, clip, look, hide, phase, rect, scale, fps, background } =
        arguments;
    let by_ending = Format::of_path(&out).filter(|_| !file.is_dir());
    let format = format.or(by_ending).ok_or_else(|| Error::UnknownFormat(out.clone()))?;
    let background = background.unwrap_or_default();
    let request = Request { clip, look, hidden_layers: hide, phase, rect, scale, fps, background };
    let job = Job { request, format, encoding, picture_numbers };
    if file.is_dir() {
        return job.folder(&file, &out);
    }
    let subject = job.load(&file)?;
    let count = with_progress(|go_on| format.render(&subject, &job.request, &out, go_on));
    let count = count.map_err(|error| Error::Render(file, error.into()))?;
    print(&format!("Rendered {count} frame(s)"));
    Ok(())
}

impl Job {
    fn load(&self, file: &Path) -> Result<Subject, Error> {
        let (index, source) = Index::around(file);
        let settings = Settings {
            encoding: self.encoding.label().into(),
            picture_numbers_on_disk: self.picture_numbers.clone(),
            ..Settings::default()
        };
        // Messages have `res://` paths, which here start at the index's root.
        let on_disk = |text: &str| text.replace("res://", &index.on_disk("").to_string_lossy());
        let subject = Subject::load(&index, &source, &settings).map_err(|mut error| {
            error.path = on_disk(&error.path);
            error
        })?;
        for warning in &subject.warnings {
            report("warning", format!("{}: {}", file.display(), on_disk(&warning.to_string())));
        }
        Ok(subject)
    }

    fn folder(&self, from: &Path, to: &Path) -> Result<(), Error> {
        let mut files = disk::files_under(from)?;
        files.retain(|file| {
            animation_name(file).is_some() || has_ending(file, &[SYSTEM_COMPILED, SYSTEM_TEXT])
        });
        let folder_for = |file: &str| to.join(file).with_file_name(effect_name(file));
        // A text file and its compiled twin would be written to the same place, so one is enough.
        let mut seen = HashSet::new();
        files.retain(|file| seen.insert((folder_for(file), animation_name(file).is_some())));
        let bar = ProgressBar::new(files.len() as u64);
        let render = |file: &String| {
            let outcomes = self.every_clip(&from.join(file), &folder_for(file));
            bar.inc(1);
            outcomes
        };
        let outcomes: Vec<_> = files.par_iter().with_max_len(1).flat_map_iter(render).collect();
        bar.finish_and_clear();
        let counts: Vec<usize> = outcomes.iter().flatten().copied().collect();
        print(&format!(
            "Rendered {} frame(s) of {} clip(s)",
            counts.iter().sum::<usize>(),
            counts.len()
        ));
        let mut errors: Vec<_> = outcomes.into_iter().filter_map(Result::err).collect();
        errors.extend(
            (counts.is_empty() && errors.is_empty()).then(|| Error::NoAnimations(from.to_owned())),
        );
        fail_with(errors)
    }

    /// A file that lacks the clip is passed over, and one that lacks the look is drawn without it.
    fn every_clip(&self, file: &Path, to: &Path) -> Vec<Result<usize, Error>> {
        let subject = match self.load(file) {
            Ok(subject) => subject,
            Err(error) => return vec![Err(error)],
        };
        let (clips, pattern) = (subject.clip_names(), self.request.clip.as_deref().unwrap_or("*"));
        let mut wanted: Vec<_> = reanim::names::find_all(pattern, &clips, |it| [*it])
            .into_iter()
            .map(|it| Some(clips[it]))
            .collect();
        wanted.extend((clips.is_empty() && self.request.clip.is_none()).then_some(None));
        let mut taken = HashSet::new();
        let render = |clip: Option<&str>| {
            let request =
                Request { clip: clip.map(str::to_owned), ..subject.what_applies(&self.request) };
            let mut name = clip
                .unwrap_or("effect")
                .replace(|it: char| !it.is_alphanumeric() && !"-_ #".contains(it), "_");
            while !taken.insert(name.to_lowercase()) {
                name.push('_');
            }
            let path = to.join(format!("{name}.{}", self.format.ending()));
            self.format
                .render(&subject, &request, &path, &|_, _| true)
                .map_err(|error| Error::Render(file.to_owned(), error.into()))
        };
        wanted.into_iter().map(render).collect()
    }
}
