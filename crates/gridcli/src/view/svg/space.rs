//! Which parts of the map are still free for a label.

use std::ops::RangeInclusive;

use super::canvas::{MapArea, Point};

/// Free space is tracked in squares with this side, in pixels.
const GRAIN: f64 = 2.0;
/// The least gap between a label and the map's border.
const CLEARANCE: f64 = 2.0;

pub(super) struct FreeSpace {
    area: MapArea,
    columns: usize,
    is_taken: Vec<bool>,
}

impl FreeSpace {
    pub fn new(area: MapArea) -> Self {
        let [columns, rows] =
            [area.extent().x, area.extent().y].map(|side| (side / GRAIN) as usize + 1);
        Self { area, columns, is_taken: vec![false; columns * rows] }
    }

    /// The squares covered by the box that extends `half` from `centre`, clipped to the map.
    fn squares(&self, centre: Point, half: Point) -> impl Iterator<Item = usize> + use<> {
        let span = |middle: f64, half: f64, side: f64| -> RangeInclusive<usize> {
            let [first, last] =
                [middle - half, middle + half].map(|at| (at.clamp(0.0, side) / GRAIN) as usize);
            first..=last
        };
        let centre = centre - self.area.origin;
        let xs = span(centre.x, half.x, self.area.extent().x);
        let columns = self.columns;
        span(centre.y, half.y, self.area.extent().y)
            .flat_map(move |y| xs.clone().map(move |x| y * columns + x))
    }

    pub fn take(&mut self, centre: Point, half: Point) {
        self.squares(centre, half).for_each(|square| self.is_taken[square] = true);
    }

    pub fn is_free(&self, centre: Point, half: Point) -> bool {
        let near = centre - half - self.area.origin;
        let far = self.area.extent() - near - half * 2.0;
        near.x.min(near.y).min(far.x).min(far.y) >= CLEARANCE
            && !self.squares(centre, half).any(|square| self.is_taken[square])
    }
}

#[cfg(test)]
mod tests {
    use gridio::Size;

    use super::*;

    #[test]
    fn a_label_covers_neither_the_frame_nor_what_is_taken() {
        let area = MapArea {
            origin: Point::new(50.0, 50.0),
            cell: 10.0,
            size: Size::new(10, 10).unwrap(),
        };
        let mut space = FreeSpace::new(area);
        space.take(Point::new(100.0, 100.0), Point::new(1.0, 500.0));
        let is_free = |x| space.is_free(Point::new(x, 100.0), Point::new(10.0, 5.0));
        assert_eq!(
            [55.0, 70.0, 92.0, 120.0, 145.0].map(is_free),
            [false, true, false, true, false]
        );
    }
}
