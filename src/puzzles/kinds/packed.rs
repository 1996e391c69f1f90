//! Small numbers packed side by side into as few words as they need.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Packed<const WORDS: usize>(pub [u64; WORDS]);

/// Where one number lies. None straddles two words.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Field {
    /// Counted through all the words.
    first_bit: u32,
    mask: u32,
}

impl Field {
    pub fn largest(self) -> u64 {
        self.mask.into()
    }
}

/// A field for each of the `largest` values, and how many words they take.
pub(super) fn lay_out(largest: impl IntoIterator<Item = u64>) -> (Vec<Field>, usize) {
    let (mut word, mut used) = (0, 0);
    let field = |most: u64| {
        let width = (u64::BITS - most.leading_zeros()).max(1);
        if used + width > 64 {
            (word, used) = (word + 1, 0);
        }
        used += width;
        Field { first_bit: 64 * word + used - width, mask: u32::MAX >> (32 - width) }
    };
    let fields = largest.into_iter().map(field).collect();
    (fields, word as usize + 1)
}

/// A list as an array, which a search reads with no pointer to follow.
pub(super) fn inline<T: Copy + Default, const MOST: usize>(items: impl IntoIterator<Item = T>) -> [T; MOST] {
    let mut items = items.into_iter();
    std::array::from_fn(|_| items.next().unwrap_or_default())
}

impl<const WORDS: usize> Packed<WORDS> {
    pub fn new(fields: &[Field], values: impl IntoIterator<Item = u64>) -> Self {
        fields.iter().zip(values).fold(Self([0; WORDS]), |packed, (&field, value)| packed.plus(field, value))
    }

    #[inline(always)]
    pub fn of(words: &[u64]) -> Self {
        Self(std::array::from_fn(|word| words[word]))
    }

    /// A constant for a single word, which can then live in a register.
    #[inline(always)]
    fn word(field: Field) -> usize {
        if WORDS == 1 { 0 } else { field.first_bit as usize / 64 }
    }

    #[inline(always)]
    pub fn get(&self, field: Field) -> u64 {
        self.0[Self::word(field)] >> (field.first_bit % 64) & u64::from(field.mask)
    }

    #[inline(always)]
    pub fn plus(mut self, field: Field, amount: u64) -> Self {
        self.0[Self::word(field)] += amount << (field.first_bit % 64);
        self
    }

    #[inline(always)]
    pub fn minus(mut self, field: Field, amount: u64) -> Self {
        self.0[Self::word(field)] -= amount << (field.first_bit % 64);
        self
    }
}
