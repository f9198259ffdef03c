//! A weighing for paper: no scenery to spend ink on, and no marks, since those are the pupil's to work out.

use super::coin::{has_number, unmarked};
use super::furniture;
use super::places::Places;
use crate::figure::options::Layers;
use crate::figure::scene::shapes::group;
use crate::figure::scene::{Layout, Picture};
use crate::solver::balance::{Place, Rules, Weighing};

/// The balance with its coins, unless they are too many to show their numbers.
pub fn weighing(rules: &Rules, Weighing { pans, tip, .. }: &Weighing) -> Option<Picture> {
    let (places, tilt) = (Places::new(Layout::Narrow, Layers::default(), rules), super::tilt(*tip));
    let (spots, mut top) = (places.spots(pans, tilt), places.shelf);
    let mut shapes = group().child(furniture::balance(&places, tilt, 1.0, [0; 2]));
    for coin in rules.all_coins().filter(|&coin| pans.place(coin) != Place::Aside) {
        let spot = Some(spots[coin]).filter(|spot| has_number(coin, spot.size))?;
        top = top.min(spot.y - spot.size / 2.0);
        shapes.push(unmarked(coin, spot));
    }
    Some(Picture { width: places.width, height: places.height, shapes }.cropped(top - 2.0, places.shelf + 2.0))
}
