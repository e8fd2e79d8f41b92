#include "core/detector/classifiers/logistic_solver.h"

#include <oneapi/dnnl/dnnl.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace revprobe {
namespace {

using Vector = std::vector<double>;

/// A symmetric positive definite matrix as L Lᵀ.
class Cholesky {
public:
    Cholesky(Vector matrix, std::size_t size) : lower_(std::move(matrix)), size_(size) {
        for (std::size_t i = 0; i < size; ++i) {
            for (std::size_t j = 0; j <= i; ++j) {
                const double rest = row(i)[j] - std::inner_product(row(i), row(i) + j, row(j), 0.0);
                lower_[i * size + j] = i == j ? std::sqrt(std::max(rest, 1e-6)) : rest / row(j)[j];
            }
            std::fill_n(lower_.data() + i * size + i + 1, size - i - 1, 0.0);
        }
    }

    Matrix lower() const { return {size_, {lower_.begin(), lower_.end()}}; }

    Vector divideByLower(Vector values) const {
        for (std::size_t i = 0; i < size_; ++i) {
            values[i] = (values[i] - std::inner_product(row(i), row(i) + i, values.begin(), 0.0)) / row(i)[i];
        }
        return values;
    }

    Vector divideByUpper(Vector values) const {
        for (std::size_t i = size_; i-- > 0;) {
            values[i] /= row(i)[i];
            for (std::size_t j = 0; j < i; ++j) {
                values[j] -= row(i)[j] * values[i];
            }
        }
        return values;
    }

private:
    const double* row(std::size_t index) const { return &lower_[index * size_]; }

    Vector lower_;
    std::size_t size_;
};

/// Adds the products of each column with each, or else of each row with each.
void addProducts(const Matrix& matrix, bool ofColumns, Vector& sum) {
    const auto rows = static_cast<dnnl_dim_t>(matrix.rows());
    const auto columns = static_cast<dnnl_dim_t>(matrix.columns);
    const dnnl_dim_t size = ofColumns ? columns : rows;
    std::vector<float> products(sum.size());
    if (dnnl::sgemm(ofColumns ? 'T' : 'N', ofColumns ? 'N' : 'T', size, size, ofColumns ? rows : columns, 1,
                    matrix.values.data(), columns, matrix.values.data(), columns, 0, products.data(),
                    size) != dnnl::status::success) {
        throw std::bad_alloc();
    }
    std::ranges::transform(sum, products, sum.begin(), std::plus());
}

struct Problem {
    const Matrix& rows;
    const FitRequest& request;

    double weightOf(std::size_t row) const { return request.labels[row] > 0 ? request.positiveWeight : 1; }

    double marginOf(std::size_t row, const Vector& at) const {
        return std::inner_product(at.begin(), at.end() - 1, rows.row(row).begin(), at.back());
    }

    double loss(const Vector& at) const {
        double sum = std::inner_product(at.begin(), at.end() - 1, at.begin(), 0.0) / 2;
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            const double wrong = request.labels[row] > 0 ? -marginOf(row, at) : marginOf(row, at);
            sum += weightOf(row) * (std::max(wrong, 0.0) + std::log1p(std::exp(-std::abs(wrong))));
        }
        return sum;
    }

    Vector newtonStep(const Vector& at) const {
        // Single precision is exact enough over so many rows.
        constexpr std::size_t rowsAtOnce = 1024;
        const std::size_t size = at.size();
        Vector gradient = at;
        gradient.back() = 0;
        Vector curvature(size * size);
        Matrix scaled{size};
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            const double probability = 1 / (1 + std::exp(-marginOf(row, at)));
            const double error = weightOf(row) * (probability - request.labels[row]);
            // Smaller ones would make denormal products, which are slow.
            const double root = std::sqrt(std::max(1e-12, weightOf(row) * probability * (1 - probability)));
            for (std::size_t column = 0; column < size; ++column) {
                const double value = column + 1 < size ? rows.row(row)[column] : 1;
                gradient[column] += error * value;
                scaled.values.push_back(static_cast<float>(root * value));
            }
            if (scaled.rows() == rowsAtOnce || row + 1 == rows.rows()) {
                addProducts(scaled, true, curvature);
                scaled.values.clear();
            }
        }
        for (std::size_t column = 0; column + 1 < size; ++column) {
            curvature[column * size + column] += 1;
        }
        const Cholesky factors(std::move(curvature), size);
        return factors.divideByUpper(factors.divideByLower(std::move(gradient)));
    }

    Vector solve() const {
        Vector at(rows.columns + 1);
        double best = loss(at);
        for (int step = 0; step < request.settings.trees; ++step) {
            request.afterTree();
            const Vector direction = newtonStep(at);
            const double before = best;
            for (int halvings = 0; halvings < 20 && best == before; ++halvings) {
                Vector tried(at.size());
                std::ranges::transform(at, direction, tried.begin(),
                                       [&](double from, double by) { return from - std::ldexp(by, -halvings); });
                if (const double value = loss(tried); value < best) {
                    best = value;
                    at = std::move(tried);
                }
            }
            if (before - best < 1e-7 * before) {
                break;
            }
        }
        return at;
    }
};

} // namespace

std::vector<double> solveLogistic(const Matrix& rows, const FitRequest& request) {
    const std::size_t count = rows.rows();
    if (rows.columns <= count) {
        return Problem{rows, request}.solve();
    }
    // The weights lie in the span of the rows, so with fewer rows than columns the problem is solved there.
    Vector products(count * count);
    addProducts(rows, false, products);
    for (std::size_t row = 0; row < count; ++row) {
        products[row * count + row] *= 1 + 1e-4; // Centred rows are not independent.
    }
    const Cholesky factors(std::move(products), count);
    const Vector within = Problem{factors.lower(), request}.solve();
    const Vector shares = factors.divideByUpper({within.begin(), within.end() - 1});
    Vector weights(rows.columns);
    for (std::size_t row = 0; row < count; ++row) {
        std::ranges::transform(weights, rows.row(row), weights.begin(),
                               [&](double sum, float value) { return sum + shares[row] * value; });
    }
    weights.push_back(within.back());
    return weights;
}

} // namespace revprobe
