"""What a game shows things with."""

from rpgtool.model.view import (
    Block,
    Cell,
    Gauge,
    Grid,
    Heading,
    Line,
    Panel,
    Picture,
    Span,
    Style,
    facts,
    section,
)
