#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    for entry in reanim::pak::index(data, data.len() as u64).unwrap_or_default() {
        assert!(entry.offset + entry.size <= data.len() as u64);
        let mut parts = std::path::Path::new(&entry.name).components();
        assert!(parts.all(|part| matches!(part, std::path::Component::Normal(_))));
    }
});
