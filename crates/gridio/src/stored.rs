//! How sizes, grids and sets are stored with `serde`. Each is checked as it is read.
//!
//! | Type | As JSON |
//! |---|---|
//! | [`Size`] | `[width, height]` |
//! | [`Grid`] | A list of rows |
//! | [`CellSet`] | `{"size": [width, height], "cells": [[x, y], …]}` |

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cell, CellSet, Grid, Size, memory};

impl Serialize for Size {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        (self.width(), self.height()).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Size {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (width, height) = Deserialize::deserialize(deserializer)?;
        Self::new(width, height).map_err(Error::custom)
    }
}

impl<T: Serialize> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.rows())
    }
}

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let rows = Vec::<Vec<T>>::deserialize(deserializer)?;
        let width = rows.first().map_or(0, Vec::len);
        if rows.iter().any(|row| row.len() != width) {
            return Err(Error::custom("the rows of a grid differ in length"));
        }
        let [width, height] = [width, rows.len()].map(|side| side.try_into().unwrap_or(u32::MAX));
        let size = Size::new(width, height).map_err(Error::custom)?;
        Ok(Self {
            size,
            values: memory::collect(rows.into_iter().flatten()).map_err(Error::custom)?,
        })
    }
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "CellSet")]
struct ListedCells {
    size: Size,
    cells: Vec<Cell>,
}

impl Serialize for CellSet {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let cells = memory::collect(self.iter()).map_err(serde::ser::Error::custom)?;
        ListedCells { size: self.size, cells }.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for CellSet {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let ListedCells { size, cells } = ListedCells::deserialize(deserializer)?;
        if let Some(cell) = cells.iter().find(|&&cell| !size.contains(cell)) {
            return Err(Error::custom(format_args!("{cell} is off a {size} grid")));
        }
        let mut set = Self::new(size).map_err(Error::custom)?;
        set.extend(cells);
        Ok(set)
    }
}

/// Stores a map as its `Display` text, and reads it back with `FromStr`. Internal: it may change.
#[doc(hidden)]
#[macro_export]
macro_rules! serde_as_text {
    ($map:ty) => {
        impl serde::Serialize for $map {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.collect_str(self)
            }
        }

        impl<'de> serde::Deserialize<'de> for $map {
            fn deserialize<D: serde::Deserializer<'de>>(source: D) -> Result<Self, D::Error> {
                String::deserialize(source)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}
