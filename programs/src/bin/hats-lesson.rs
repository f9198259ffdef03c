programs::lesson!(hats::HatsPuzzle, bits::BitsPuzzle);
