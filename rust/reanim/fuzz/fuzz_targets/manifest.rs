#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    drop(reanim::manifest::Manifest::read(data));
    drop(reanim::PictureNumbers::read(data));
});
