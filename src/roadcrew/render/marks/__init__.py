"""From a mark on a page back to the part of the plan that it means."""
