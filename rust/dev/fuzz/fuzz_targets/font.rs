#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    drop(popcap::font::Font::read(data, Default::default()));
});
