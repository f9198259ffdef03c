programs::lesson!(hats::HatsPuzzle);
