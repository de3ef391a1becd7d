"""The straight line that fits a run of points, and how well it does."""

import math

import numpy as np

from polyhall_rules.geometry.recognition.ink import Points


class Side:
    def __init__(self, points: Points) -> None:
        self.points = points
        # A hand rounds its corners, so the ends say little of where a side points.
        trim = (len(points) + 14) // 20
        self._core = points[trim : len(points) - trim]
        self._middle = complex(self._core.mean())
        way = np.exp(0.5j * np.angle(((self._core - self._middle) ** 2).sum()))
        self.way = complex(way if ((points[-1] - points[0]) / way).real > 0 else -way)

    def meets(self, other: "Side") -> complex:
        across = (self.way / other.way).imag or 1e-12
        return self._middle + self.way * ((other._middle - self._middle) / other.way).imag / across

    @property
    def curving(self) -> float:
        """How far the pen turned left along it, in radians."""
        bow, _ = _parabola((self._core - self._middle) / self.way)
        return float(2 * bow * abs(self.points[-1] - self.points[0]))

    def softness(self, following: "Side", tremble: float) -> float:
        """Of their corner: 0 if it is crisp, and 1 if one curve fits the two sides as well."""
        both = np.concatenate([self.points, following.points])
        _, as_curve = _parabola((both - both[0]) * np.exp(-1j * np.angle(both[-1] - both[0])))
        as_lines = self._misfit + following._misfit
        noise = len(both) * (tremble / 2) ** 2
        return max(0, 1 + math.log((as_lines + noise) / (as_curve + noise)))

    @property
    def _misfit(self) -> float:
        return float((((self.points - self._middle) / self.way).imag ** 2).sum())


def _parabola(points: Points) -> tuple[float, float]:
    """The best one's coefficient of x², and the points' squared distances from it."""
    if len(points) <= 3:
        return 0, 0
    coefficients, misfit, *_ = np.linalg.lstsq(np.vander(points.real, 3), points.imag)
    return float(coefficients[0]), float(misfit.sum())
