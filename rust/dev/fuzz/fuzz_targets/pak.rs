#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let file = || std::io::Cursor::new(data);
    let Ok(pak) = popcap::pak::Pak::read(file(), Default::default()) else { return };
    for entry in pak.entries {
        let mut body = Vec::new();
        assert!(entry.copy(file(), &mut body).is_err() || body.len() as u64 == entry.size);
        let mut parts = std::path::Path::new(&entry.name).components();
        assert!(parts.all(|part| matches!(part, std::path::Component::Normal(_))));
    }
});
