//! The pieces that we draw ourselves, so that they need no font.

use crate::base::text::fold;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Adult,
    Baker,
    Cabbage,
    Cat,
    Cheese,
    Child,
    Dog,
    Elder,
    Farmer,
    Fox,
    Goat,
    Goose,
    Grain,
    Hen,
    Mouse,
    Porter,
    Runner,
    Sheep,
    Walker,
    Wolf,
}

impl Figure {
    /// Each with the words and emoji that stand for it.
    pub const ALL: [(Self, &str); 20] = [
        (Self::Adult, "adult man woman soldier father mother взрослый солдат папа мама 🧑 👨 👩"),
        (Self::Baker, "baker cook пекарь повар"),
        (Self::Cabbage, "cabbage капуста 🥬"),
        (Self::Cat, "cat кот кошка 🐈 🐱"),
        (Self::Cheese, "cheese сыр 🧀"),
        (Self::Child, "child boy girl ребёнок малыш мальчик девочка 🧒 👦 👧"),
        (Self::Dog, "dog собака пёс 🐕 🐶"),
        (Self::Elder, "elder grandfather grandpa старик дедушка 👴"),
        (Self::Farmer, "farmer крестьянин фермер 🧑‍🌾 👨‍🌾"),
        (Self::Fox, "fox лиса 🦊"),
        (Self::Goat, "goat коза козёл 🐐"),
        (Self::Goose, "goose duck гусь утка 🦆"),
        (Self::Grain, "grain corn beans зерно бобы 🌾"),
        (Self::Hen, "hen chicken курица 🐔"),
        (Self::Mouse, "mouse мышь мышка 🐁 🐭"),
        (Self::Porter, "porter носильщик грузчик"),
        (Self::Runner, "runner бегун 🏃"),
        (Self::Sheep, "sheep lamb овца 🐑"),
        (Self::Walker, "walker hiker пешеход турист 🚶"),
        (Self::Wolf, "wolf волк 🐺"),
    ];

    pub fn called(word: &str) -> Option<Self> {
        let folded = fold(word);
        let is_it = |known: &str| known == word || known.replace('ё', "е") == folded.replace('ё', "е");
        Self::ALL.into_iter().find(|(_, words)| words.split(' ').any(is_it)).map(|(figure, _)| figure)
    }

    /// The word for each, for an author to choose from.
    pub fn names() -> impl Iterator<Item = &'static str> {
        Self::ALL.into_iter().filter_map(|(_, words)| words.split(' ').next())
    }
}
