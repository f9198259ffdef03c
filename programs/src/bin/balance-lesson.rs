programs::lesson!(balance::BalancePuzzle);
