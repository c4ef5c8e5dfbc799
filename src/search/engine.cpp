#include "search/engine.hpp"
