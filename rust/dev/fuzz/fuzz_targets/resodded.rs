#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let file = popcap::wrapper::wrap_resodded(data);
    reanim_fuzz::read_and_round_trip(b"", &file, reanim::Flavour::Resodded);
});
