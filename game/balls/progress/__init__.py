"""What Country Balls remembers between games."""

from game.balls.progress.conquest import CONQUESTS
from game.balls.progress.levels import PROGRESS
from game.balls.progress.maps import MAPS
from game.balls.progress.mission_sets import MISSION_SETS
from game.balls.progress.skirmishes import SKIRMISHES
from game.balls.progress.together import TOGETHER
from game.balls.progress.tour import TOUR

FORMATS = (PROGRESS, SKIRMISHES, TOUR, MAPS, MISSION_SETS, TOGETHER, CONQUESTS)
