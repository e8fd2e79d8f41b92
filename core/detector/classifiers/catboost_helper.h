#pragma once

#include "core/detector/classifiers/fitted_model.h"

/// CatBoost trains only from Python, so a helper process does that.
namespace revprobe {

/// Whether `setUpCatBoost` has run, or REVPROBE_CATBOOST_PYTHON names a Python that has CatBoost.
bool hasCatBoost();
/// Throws an Error that says how to set it up.
void requireCatBoost();

/// Makes a Python environment in the user's cache folder, and downloads CatBoost into it.
void setUpCatBoost(const Job& job = {});

/// `parameters` are CatBoost's, as a JSON object. Returns what `loadCatBoost` reads.
std::string trainInHelper(const std::string& parameters, const FitRequest& request);

} // namespace revprobe
