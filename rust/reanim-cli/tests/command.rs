use std::fs;
use std::process::Command;

use tempfile::TempDir;

const TEXT: &str = "<fps>12</fps>\n<track>\n<name>anim_idle</name>\n<t><x>1.5</x><i>IMAGE_REANIM_HERE</i></t><!-- 0 -->\n\
                    <t><i>IMAGE_REANIM_GONE</i></t><!-- 1 -->\n</track>\n";

struct Folder(TempDir);

impl Folder {
    fn with(files: &[(&str, &[u8])]) -> Self {
        let folder = tempfile::Builder::new().prefix("植物 ").tempdir().unwrap();
        for (name, bytes) in files {
            fs::create_dir_all(folder.path().join(name).parent().unwrap()).unwrap();
            fs::write(folder.path().join(name), bytes).unwrap();
        }
        Self(folder)
    }

    fn output(&self, mut command: Command) -> (i32, String, String) {
        let output = command.current_dir(&self.0).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
    }

    /// The exit code, the output and the errors.
    fn run(&self, arguments: &str) -> (i32, String, String) {
        let mut command = Command::new(env!("CARGO_BIN_EXE_reanim"));
        command.args(arguments.split(' '));
        self.output(command)
    }

    fn text(&self, name: &str) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    fn files(&self) -> usize {
        walkdir::WalkDir::new(&self.0)
            .into_iter()
            .filter(|entry| entry.as_ref().unwrap().path().is_file())
            .count()
    }
}

#[test]
fn info_lists_clips_and_missing_pictures() {
    let folder =
        Folder::with(&[("compiled/reanim/A.reanim", TEXT.as_bytes()), ("images/here.png", b"")]);
    let info: serde_json::Value =
        serde_json::from_str(&folder.run("info compiled/reanim/A.reanim --json").1).unwrap();
    assert_eq!(info["clips"][0]["name"], "idle");
    assert_eq!(info["missing_pictures"], serde_json::json!(["IMAGE_REANIM_GONE"]));
    assert!(folder.run("info compiled/reanim/A.reanim").1.contains("Missing pictures (1)"));
    let roundabout = folder.run("info compiled/reanim/../reanim/A.reanim").1;
    assert!(roundabout.contains("Missing pictures (1)"), "{roundabout}");
}

#[test]
#[cfg(unix)]
fn a_bad_link_in_a_folder_is_named_with_its_cause() {
    for (target, cause) in [("gone", "No such file"), (".", "this link leads back to itself")] {
        let folder = Folder::with(&[("in/a.txt", b"")]);
        std::os::unix::fs::symlink(target, folder.0.path().join("in/link")).unwrap();
        let errors = folder.run("pack in out.pak").2;
        assert!(errors.starts_with(&format!("error: in/link: {cause}")), "{errors}");
    }
}

#[test]
fn a_chain_of_conversions_ends_where_it_began() {
    let table =
        br#"<String id="IMAGE_REANIM_HERE" value="1"/><String id="IMAGE_REANIM_GONE" value="2"/>"#;
    let folder = Folder::with(&[("a.REANIM", TEXT.as_bytes()), ("n.xml", table)]);
    for step in [
        "a.REANIM b.XNB",
        "b.XNB c.reanim.json",
        "c.reanim.json d --flavour mobile64",
        "d e.reanim.compiled",
        "e.reanim.compiled f.reanim",
    ] {
        assert_eq!(
            folder.run(&format!("convert {step} --picture-numbers n.xml")),
            (0, "".into(), "".into())
        );
    }
    assert_eq!(folder.text("f.reanim"), TEXT);
}

#[test]
fn a_batch_goes_on_past_a_bad_file_and_leaves_nothing_half_written() {
    let good = TEXT.as_bytes();
    let folder = Folder::with(&[
        ("in/a.reanim", &good[..40]),
        ("in/deep/b.reanim", good),
        ("in/c.png", b""),
        ("out/a.xnb", b"mine"),
    ]);
    let (code, output, errors) = folder.run("convert in out --flavour xnb");
    assert_eq!((code, output.trim(), errors.lines().count()), (1, "Converted 1 of 2 file(s)", 1));
    assert!(errors.contains("a.reanim: line 3"), "{errors}");
    assert_eq!((folder.text("out/a.xnb").as_str(), folder.files()), ("mine", 5));
}

#[test]
fn a_batch_does_not_write_over_another_of_its_inputs() {
    let folder = Folder::with(&[("a.reanim", TEXT.as_bytes())]);
    folder.run("convert a.reanim a.xnb");
    let edited = TEXT.replace("1.5", "7");
    fs::write(folder.0.path().join("a.reanim"), &edited).unwrap();
    assert_eq!(folder.run("convert . . --flavour text").0, 1);
    assert_eq!(folder.text("a.reanim"), edited);
    let errors = folder.run("convert . out --flavour pc").2;
    assert!(errors.contains("a.xnb: ") && errors.trim().ends_with("a.reanim"), "{errors}");
}

#[test]
fn unpack_overwrites_only_when_asked() {
    let pak = popcap::pak::write(&[("data/a.txt", "theirs"), ("b.txt", "new")]);
    let evil = popcap::pak::write(&[("ok.txt", "x"), ("../out.txt", "x")]);
    let folder =
        Folder::with(&[("main.pak", &pak), ("evil.pak", &evil), ("game/data/a.txt", b"my own")]);
    assert_eq!((folder.run("unpack evil.pak game").0, folder.files()), (1, 3));
    assert!(folder.run("unpack main.pak game").2.contains("data/a.txt"));
    assert_eq!([folder.text("game/data/a.txt"), folder.text("game/b.txt")], ["my own", "new"]);
    assert_eq!(folder.run("unpack main.pak game --overwrite").0, 0);
    assert_eq!(folder.text("game/data/a.txt"), "theirs");
}

#[cfg(target_os = "linux")]
#[test]
fn a_bomb_is_refused_within_a_gibibyte() {
    use std::io::Write;

    let mut stream = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    stream.write_all(&vec![0; 1 << 20]).and_then(|()| stream.flush()).unwrap();
    let first = stream.get_ref().len();
    stream.write_all(&vec![0; 1 << 20]).and_then(|()| stream.flush()).unwrap();
    let bomb = [&stream.get_ref()[..], &stream.get_ref()[first..].repeat(1022)].concat();
    for (stated, cause) in
        [(1_u32 << 30, "past the limit"), (128 << 20, "wrong size"), (9, "wrong size")]
    {
        let folder = Folder::with(&[(
            "bomb",
            &[&0xDEAD_FED4_u32.to_le_bytes()[..], &stated.to_le_bytes(), &bomb].concat(),
        )]);
        let mut capped = Command::new("sh");
        capped.args([
            "-c",
            "ulimit -v 1048576; exec \"$0\" info bomb",
            env!("CARGO_BIN_EXE_reanim"),
        ]);
        let (code, _, errors) = folder.output(capped);
        assert!(code == 1 && errors.contains(cause), "{errors}");
    }
}

fn report(path: &str) -> Vec<u8> {
    fs::read(harness::checkout("tests/reports").join(path)).unwrap()
}

#[test]
fn the_encoding_flag_serves_every_command() {
    let (compiled, pak) = (report("gbk/Compiled.reanim.compiled"), report("gbk/names.pak"));
    let folder = Folder::with(&[("a.reanim.compiled", &compiled), ("main.pak", &pak)]);
    for command in
        ["info a.reanim.compiled", "convert a.reanim.compiled a.reanim", "unpack main.pak out"]
    {
        let (code, _, errors) = folder.run(command);
        assert!(code == 1 && errors.contains("--encoding"), "{errors}");
        assert_eq!(folder.run(&format!("{command} --encoding gbk")).0, 0);
    }
    assert_eq!(folder.files(), 5);
    assert!(folder.run("info a.reanim --encoding gbk").1.contains("走路"));
    assert!(folder.run("info a.reanim --encoding klingon").2.contains("not an encoding"));
}

#[test]
fn converting_scales_positions_and_drops_stacked_endings() {
    let folder = Folder::with(&[("in/a.reanim.compiled.reanim.xml", TEXT.as_bytes())]);
    assert_eq!(folder.run("convert in out --flavour text --position-scale 2").0, 0);
    assert_eq!(folder.text("out/a.reanim"), TEXT.replace("1.5", "3"));
}

#[test]
fn the_output_can_have_an_encoding_of_its_own() {
    let text = TEXT.replace("idle", "走路");
    let folder = Folder::with(&[("a.reanim", text.as_bytes()), ("bad.reanim", b"<fps>\xff")]);
    assert_eq!(folder.run("convert a.reanim b.reanim.compiled --to-encoding gbk").2, "");
    assert!(folder.run("info b.reanim.compiled --encoding gbk").1.contains("走路"));
    folder.run("convert b.reanim.compiled c.reanim --encoding gbk --to-encoding utf-8");
    assert_eq!(folder.text("c.reanim"), text);
    assert!(!folder.run("info bad.reanim --encoding gbk").2.contains("such as gbk"));
}

#[test]
fn converting_warns_of_what_it_changes() {
    let warnings = |text: &[u8], flags: &str| {
        let folder = Folder::with(&[("a.reanim", text)]);
        let (code, _, errors) = folder.run(&format!("convert a.reanim b.reanim.compiled{flags}"));
        assert_eq!(code, 0, "{errors}");
        errors
    };
    let named = |name: &[u8]| [b"<track><name>", name, b"</name><t/></track>"].concat();
    assert!(warnings(&named(b"\x87\x90"), " --encoding shift_jis").contains("two codes"));
    assert_eq!(warnings(&named(b"\x81\xe0"), " --encoding shift_jis"), "");

    let uneven = format!("{TEXT}<track><name>body</name>{}</track>", "<t/>".repeat(6));
    assert!(warnings(uneven.as_bytes(), "").contains("\"idle\" from frames 0-1 to frames 0-5"));

    let numbered = TEXT.replace("IMAGE_REANIM_GONE", "7");
    assert!(warnings(numbered.as_bytes(), "").contains("picture 7 stays a number"));
}

#[test]
fn effects_are_described_and_converted_both_ways() {
    let text =
        "<Emitter>\n  <Image>IMAGE_GONE</Image>\n  <SpawnRate>[1 2] 0,30</SpawnRate>\n</Emitter>\n";
    let folder = Folder::with(&[
        ("in/particles/Puff.xml", text.as_bytes()),
        ("in/Ice.trail", b"<MaxPoints>9</MaxPoints>"),
        ("in/Mod.xml.compiled", &report("Dot.reanim.compiled")),
    ]);
    assert_eq!(folder.run("convert in pc --flavour pc").1, "Converted 3 of 3 file(s)\n");
    assert_eq!(folder.run("convert pc text --flavour text").0, 0);
    assert_eq!(folder.text("text/particles/Puff.particles.xml"), text);
    assert!(folder.text("text/Mod.reanim").contains("<track>"));
    assert!(folder.run("info pc/Ice.trail.compiled").1.contains("a trail of 9 points, 1.00 s"));
    let info = folder.run("info pc/particles/Puff.xml.compiled").1;
    assert!(info.contains("Emitters (1)") && info.contains("Missing pictures (1)"), "{info}");
    assert!(folder.run("convert in/Ice.trail out.json").2.contains("as pc or as text"));
}

#[test]
fn an_ending_that_does_not_suit_an_effect_gets_a_warning() {
    let folder = Folder::with(&[("a.trail", b"<Loops>1</Loops>"), ("b.xml", b"<Emitter/>")]);
    let warnings = |files: &str| folder.run(&format!("convert {files}")).2;
    assert!(warnings("a.trail c.xml.compiled").ends_with("it is .trail.compiled\n"));
    assert!(warnings("b.xml c.trail").ends_with("it is .particles.xml\n"));
    assert_eq!(warnings("a.trail c.trail.compiled") + &warnings("b.xml c.xml"), "");
}

#[test]
fn messages_are_short_and_come_once() {
    let text =
        format!("<Emitter><Name>走</Name><SpawnRat><a/></SpawnRat>{}</Emitter>", "x".repeat(5000));
    let folder = Folder::with(&[("a.xml", text.as_bytes())]);
    let warnings = folder.run("info a.xml").2;
    assert!(warnings.lines().count() == 2 && warnings.len() < 300, "{warnings}");
    let error = folder.run("convert a.xml b.xml --to-encoding latin1").2;
    assert!(error.contains(": \"<Name>走</Name>\" cannot be written"), "{error}");
}

#[test]
fn a_picture_among_the_compiled_animations_does_not_hide_them() {
    let pak = popcap::pak::write(&[("compiled/reanim/a.png", ""), ("reanim/b.png", "")]);
    let folder = Folder::with(&[("main.pak", &pak)]);
    assert_eq!(folder.run("unpack main.pak . --for-godot").0, 0);
    let is_hidden = |name| folder.0.path().join(name).join(".gdignore").exists();
    assert_eq!(["compiled/reanim", "reanim"].map(is_hidden), [false, true]);
}
