#include "ui/application/text/latex_symbols.h"

#include <QHash>
#include <QStringList>

namespace perceptron::ui {
namespace {

/// Each entry is a character and its commands, the preferred one first. The second µ is the micro sign.
constexpr QStringView latexSymbolEntries =
    u"α alpha, β beta, γ gamma, δ delta, ε varepsilon epsilon, ζ zeta, η eta, θ theta, ι iota, κ kappa, "
    u"λ lambda, μ mu, µ mu, ν nu, ξ xi, π pi, ρ rho, σ sigma, ς varsigma, τ tau, υ upsilon, φ varphi phi, "
    u"χ chi, ψ psi, ω omega, Γ Gamma, Δ Delta, Θ Theta, Λ Lambda, Ξ Xi, Π Pi prod, Σ Sigma sum, Υ Upsilon, "
    u"Φ Phi, Ψ Psi, Ω Omega, ∂ partial, ∇ nabla, ∞ infty, ∫ int, √ surd, ℓ ell, ∅ emptyset, ′ prime, "
    u"· cdot, × times, ÷ div, ± pm, ⊕ oplus, ∪ cup, ∩ cap, ∧ land wedge, ∨ lor vee, ¬ neg, ∀ forall, "
    u"∃ exists, ≤ le leq leqslant, ≥ ge geq geqslant, ≠ ne neq, ≈ approx, ≡ equiv, ∝ propto, ∼ sim, ∈ in, "
    u"∉ notin, ⊂ subset, ⊆ subseteq, ⊥ perp, → to rightarrow, ← gets leftarrow, ⇒ Rightarrow implies, "
    u"⇐ Leftarrow, ⇔ Leftrightarrow iff, ↦ mapsto, … ldots dots, ⋯ cdots, ‖ | Vert lVert rVert, "
    u"| mid lvert rvert, ⟨ langle, ⟩ rangle, { { lbrace, } } rbrace, T top intercal, * ast star, : colon, "
    u"< lt, > gt, % %, $ $, & &, # #, _ _";

struct LatexSymbolTable {
  QHash<QString, QChar> characters;
  QHash<QChar, QString> commands;
};

const LatexSymbolTable& getLatexSymbolTable() {
  static const LatexSymbolTable instance = [] {
    LatexSymbolTable table;
    for (const QString& entry : latexSymbolEntries.toString().split(", ")) {
      const QChar character = entry.front();
      const QStringList commands = entry.sliced(2).split(' ');
      // An ASCII character is only an approximation of its command, as T is of \top.
      if (character.unicode() >= 0x80) table.commands[character] = commands.front();
      for (const QString& command : commands) {
        if (!table.characters.contains(command)) table.characters[command] = character;
      }
    }
    return table;
  }();
  return instance;
}

}  // namespace

std::optional<QChar> findLatexSymbol(const QString& command) {
  const QHash<QString, QChar>& characters = getLatexSymbolTable().characters;
  return characters.contains(command) ? std::optional(characters[command]) : std::nullopt;
}

std::optional<QString> findLatexCommand(QChar character) {
  const QHash<QChar, QString>& commands = getLatexSymbolTable().commands;
  return commands.contains(character) ? std::optional(commands[character]) : std::nullopt;
}

}  // namespace perceptron::ui
