//! Turns a value for each tick into a few keys, between which straight lines stay near it.

#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Key {
    pub age: u32,
    pub value: f32,
    /// The previous key's value holds until this one, instead of moving towards it.
    pub is_jump: bool,
}

#[derive(Clone, Copy)]
pub(super) struct KeyFitter {
    last_key: Key,
    /// The value has stayed the same since this age.
    latest: Key,
    /// The least and greatest slope from `last_key` that pass near every value since.
    slopes: [f32; 2],
}

const ANY_SLOPE: [f32; 2] = [f32::NEG_INFINITY, f32::INFINITY];

impl KeyFitter {
    /// The caller keeps `first`.
    pub fn new(first: Key) -> Self {
        Self { last_key: first, latest: Key { is_jump: false, ..first }, slopes: ANY_SLOPE }
    }

    /// Call it for each age in turn. Finished keys go to `keep`.
    #[inline]
    pub fn add(&mut self, next: Key, tolerance: f32, mut keep: impl FnMut(Key)) {
        if next.value == self.latest.value {
            return;
        }
        if next.is_jump {
            self.finish(&mut keep);
            keep(next);
            *self = Self::new(next);
            return;
        }
        if self.latest.age + 1 < next.age {
            self.extend_to(Key { age: next.age - 1, ..self.latest }, tolerance, &mut keep);
        }
        self.extend_to(next, tolerance, &mut keep);
    }

    pub fn finish(&self, mut keep: impl FnMut(Key)) {
        if self.latest.age != self.last_key.age {
            keep(self.latest);
        }
    }

    fn extend_to(&mut self, next: Key, tolerance: f32, mut keep: impl FnMut(Key)) {
        let slope_and_margin = |from: Key| {
            let per_tick = 1.0 / (next.age - from.age) as f32;
            ((next.value - from.value) * per_tick, tolerance * per_tick)
        };
        let (mut slope, mut margin) = slope_and_margin(self.last_key);
        if slope < self.slopes[0] || slope > self.slopes[1] {
            keep(self.latest);
            *self = Self::new(self.latest);
            (slope, margin) = slope_and_margin(self.last_key);
        }
        self.slopes = [self.slopes[0].max(slope - margin), self.slopes[1].min(slope + margin)];
        self.latest = next;
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const TOLERANCE: f32 = 0.05;

    fn fit(values: &[(f32, bool)]) -> Vec<Key> {
        let mut all = (0..).zip(values).map(|(age, &(value, is_jump))| Key { age, value, is_jump });
        let mut keys = Vec::from_iter(all.next());
        let mut fitter = KeyFitter::new(keys[0]);
        all.for_each(|next| fitter.add(next, TOLERANCE, |key| keys.push(key)));
        fitter.finish(|key| keys.push(key));
        keys
    }

    #[test]
    fn a_ramp_and_a_rest_take_two_keys() {
        let values: Vec<_> = (0..1000).map(|age| (age.min(30) as f32, false)).collect();
        assert_eq!(fit(&values).iter().map(|key| key.age).collect::<Vec<_>>(), [0, 30]);
    }

    proptest! {
        #[test]
        fn keys_stay_near_every_value(steps in prop::collection::vec((-3..4, 0..20), 1..200)) {
            let walk = steps.iter().scan(0.0, |value, &(step, chance)| {
                *value += (step / 2) as f32 * 0.04 + if chance == 0 { 5.0 } else { 0.0 };
                Some((*value, chance < 2))
            });
            let values: Vec<_> = walk.collect();
            let keys = fit(&values);
            for (age, (value, _)) in (0..).zip(values) {
                let index = keys.partition_point(|key| key.age <= age);
                let (from, to) = (keys[index - 1], keys.get(index).filter(|key| !key.is_jump));
                let slope = to.map_or(0.0, |to| (to.value - from.value) / (to.age - from.age) as f32);
                prop_assert!((from.value + slope * (age - from.age) as f32 - value).abs() < TOLERANCE + 1e-3);
            }
        }
    }
}
