//! As much of binary glTF as the walker needs.

use serde_json::{Value, json};

use super::clips::{BONES, Clip};

const BYTE: u32 = 5121;
const FLOAT: u32 = 5126;

#[derive(Default)]
pub struct Glb {
    data: Vec<u8>,
    accessors: Vec<Value>,
}

impl Glb {
    fn accessor(&mut self, kind: &str, width: usize, numbers: &[f32]) -> usize {
        let extreme = |pick: fn(f32, f32) -> f32| -> Vec<_> {
            (0..width)
                .map(|axis| numbers[axis..].iter().step_by(width).copied().reduce(pick))
                .collect()
        };
        self.accessors.push(json!({
            "bufferView": 0, "byteOffset": self.data.len(), "componentType": FLOAT, "type": kind,
            "count": numbers.len() / width, "min": extreme(f32::min), "max": extreme(f32::max),
        }));
        self.data.extend(numbers.iter().flat_map(|number| number.to_le_bytes()));
        self.accessors.len() - 1
    }

    pub fn vectors(&mut self, vectors: &[[f32; 3]]) -> usize {
        self.accessor("VEC3", 3, vectors.as_flattened())
    }

    pub fn joints_and_weights(&mut self, joints: &[u8]) -> [usize; 2] {
        self.accessors.push(json!({
            "bufferView": 0, "byteOffset": self.data.len(), "componentType": BYTE, "type": "VEC4",
            "count": joints.len(),
        }));
        self.data.extend(joints.iter().flat_map(|&joint| [joint, 0, 0, 0]));
        [
            self.accessors.len() - 1,
            self.accessor("VEC4", 4, &[1.0, 0.0, 0.0, 0.0].repeat(joints.len())),
        ]
    }

    pub fn animation(&mut self, clip: &Clip) -> Value {
        let times: Vec<_> = (0..clip.poses.len()).map(|frame| frame as f32 / 30.0).collect();
        let input = self.accessor("SCALAR", 1, &times);
        let (mut samplers, mut channels) = (Vec::new(), Vec::new());
        for bone in 0..BONES.len() {
            let output =
                self.vectors(&clip.poses.iter().map(|pose| pose[bone]).collect::<Vec<_>>());
            samplers.push(json!({ "input": input, "output": output }));
            channels.push(
                json!({ "sampler": bone, "target": { "node": bone, "path": "translation" } }),
            );
        }
        json!({ "name": clip.name, "samplers": samplers, "channels": channels })
    }

    pub fn finish(self, mut document: Value) -> Vec<u8> {
        document["asset"] = json!({ "version": "2.0" });
        document["accessors"] = self.accessors.into();
        document["bufferViews"] = json!([{ "buffer": 0, "byteLength": self.data.len() }]);
        document["buffers"] = json!([{ "byteLength": self.data.len() }]);
        let mut text = document.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |size: usize| (size as u32).to_le_bytes();
        let chunks =
            [&word(text.len()), &b"JSON"[..], &text, &word(self.data.len()), b"BIN\0", &self.data]
                .concat();
        [b"glTF", &word(2)[..], &word(12 + chunks.len()), &chunks].concat()
    }
}
