programs::lesson!(silence::SilencePuzzle);
