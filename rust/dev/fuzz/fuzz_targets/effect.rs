#![no_main]

use particles::Effect;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let Ok(document) = particles::read(data, &Default::default()) else { return };
    let written = particles::write_compiled(&document.effect, Default::default()).unwrap();
    assert_eq!(particles::read(&written, &Default::default()).unwrap().effect, document.effect);
    // Text cannot hold a system without emitters.
    let has_no_emitters = document.effect == Effect::System(Vec::new());
    assert_eq!(particles::write_text(&document.effect, Default::default()).is_err(), has_no_emitters);
    match &document.effect {
        Effect::System(emitters) => {
            drop(reanim_bake::effects::particle_table(emitters, &Default::default(), &Default::default(), 1));
        }
        Effect::Trail(trail) => drop(reanim_bake::effects::trail_table(trail, 1)),
    }
});
