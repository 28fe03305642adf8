use popcap::Encoding;
use popcap::font::Font;
use popcap::manifest::{Manifest, Mask};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

const MANIFEST: &[u8] = b"<!-- \xca\xd6 --><SetDefaults path='art' idprefix='I_'/>
    <Image path='Deep\\Bare.png' alphagrid='cel' alphacolor='0x00FF80' cols='2'/>
    <Image id='\xca\xd6' path='head' noalpha='true'/>
    <Font id='A' path='a.txt'/><Font id='B' path='!ref:I_A'/>";
const FONT: &[u8] =
    b"Define L ('a', \"b\"); CreateLayer M; LayerSetImageMap M L ((0,0,1,1),(1,0,1,1));";

#[test]
fn a_manifest_s_attributes_are_read() {
    let manifest = Manifest::read(MANIFEST, "gbk".parse().unwrap()).unwrap();
    let bare = &manifest.images["I_BARE"];
    assert_eq!(
        (&*bare.path, bare.columns, bare.mask_colour),
        ("art/Deep/Bare.png", 2, [0, 255, 128])
    );
    assert_eq!(bare.mask, Mask::EachCel("art/cel".into()));
    assert_eq!(manifest.images["I_手"].mask, Mask::None);
    assert_eq!(manifest.font("I_B"), Some("art/a.txt"));
}

#[test]
fn an_entry_in_another_encoding_costs_only_itself() {
    let manifest = Manifest::read(MANIFEST, Encoding::default()).unwrap();
    assert_eq!(manifest.images.keys().collect::<Vec<_>>(), ["I_BARE"]);
    assert!(manifest.notes.0[0].to_string().starts_with("line 3: this is not UTF-8"));
}

proptest! {
    #![proptest_config(Config { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn no_damage_panics(at: usize, byte: u8, end: usize) {
        for whole in [MANIFEST, FONT] {
            let mut bytes = whole[..1 + end % whole.len()].to_vec();
            let at = at % bytes.len();
            bytes[at] = byte;
            drop((Manifest::read(&bytes, Encoding::default()), Font::read(&bytes, Encoding::default())));
        }
    }
}
