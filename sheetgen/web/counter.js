// The card counter: tap the cards left in a hand, and it enters their sum.
class Counter {
  constructor(dialog, sheet) {
    this.dialog = dialog;
    this.sheet = sheet;
    this.part("cancel").onclick = () => dialog.close();
    this.part("take-back").onclick = () => this.hold(this.hand.slice(0, -1));
    this.part("enter-sum").onclick = () => {
      dialog.close();
      this.onSum(this.sum);
    };
  }

  part(id) {
    return this.dialog.querySelector(`#${id}`);
  }

  get sum() {
    return this.hand.reduce((sum, card) => sum + card.cost, 0);
  }

  open(title, row, onSum) {
    this.onSum = onSum;
    this.part("counter-title").textContent = title;
    const buttons = this.sheet.cards.map((card) => this.button(card, this.sheet.wilds[row - 1]));
    this.part("cards").replaceChildren(...buttons);
    this.hold([]);
    this.dialog.showModal();
    this.part("enter-sum").focus();
  }

  button({ key, name, value }, wild) {
    const cost = key === wild ? this.sheet.wildRank ?? value : value;
    const button = document.createElement("button"), points = document.createElement("small");
    points.textContent = String(cost) === name ? "" : cost;
    button.append(name, " ", points);
    button.type = "button";
    button.dataset.card = key;
    button.classList.toggle("wild", key === wild);
    button.onclick = () => this.hold([...this.hand, { name, cost }]);
    return button;
  }

  hold(hand) {
    this.hand = hand;
    const cards = hand.map((card) => card.name).join(" + ");
    this.part("hand").textContent = hand.length ? `${cards} = ${this.sum}` : "";
    this.part("take-back").disabled = !hand.length;
    this.part("enter-sum").textContent = Scoring.fill(this.sheet.words.enter_sum, { score: this.sum });
  }
}
