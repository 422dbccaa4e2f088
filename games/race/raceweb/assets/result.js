// Shows the whole of a race that is over.
import { drawCars, raceOnPage } from './cars.js';

const race = raceOnPage();
drawCars(race, race.turns, true);
