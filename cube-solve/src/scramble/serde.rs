//! Events and subsets as their names, for serde.

use super::event::{Event, Subset};
use serde_core::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

macro_rules! as_text {
    ($type:ty) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
            }
        }
    };
}

as_text!(Event);
as_text!(Subset);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_stored_as_text_and_read_back() {
        for name in
            ["speed", "blindfolded", "fewest-moves", "ll", "cmll", "last_slot", "Ga perm", "OLL 27"]
        {
            let json = format!("{name:?}");
            let event: Event = serde_json::from_str(&json).unwrap();
            assert_eq!(serde_json::to_string(&event).unwrap(), json);
        }
        let zbll = Subset::of(cube_core::Step::ZBLL).unwrap();
        assert_eq!(serde_json::to_string(&zbll).unwrap(), r#""zbll""#);
        assert_eq!(serde_json::from_str::<Subset>(r#""zbll""#).unwrap(), zbll);
        assert!(serde_json::from_str::<Subset>(r#""speed""#).is_err());
    }
}
