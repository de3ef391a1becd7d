"""How much each school uses Polyhall, week by week."""
