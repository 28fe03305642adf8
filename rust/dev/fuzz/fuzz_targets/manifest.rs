#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    drop(popcap::manifest::Manifest::read(data, Default::default()));
    drop(popcap::PictureNumbers::read(data));
});
