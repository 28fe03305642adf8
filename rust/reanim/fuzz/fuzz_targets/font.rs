#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    drop(reanim::font::Font::read(data));
});
