#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    reanim_fuzz::read_and_round_trip(b"", data, reanim::Flavour::Tv);
});
