// Takes the place of localStorage and sessionStorage, which can then be full or blocked.

/** As in a browser, its slots are its own properties. */
class Area {
  #disk;

  constructor(disk) {
    this.#disk = disk;
  }

  getItem(slot) {
    return Object.hasOwn(this, slot) ? this[slot] : null;
  }

  setItem(slot, text) {
    const before = Object.hasOwn(this, slot) ? slot.length + this[slot].length : 0;
    const growth = slot.length + text.length - before;
    if (growth > 0 && this.#disk.used + growth > this.#disk.quota) {
      this.#disk.onRefusal(slot);
      throw new DOMException("The disk is full.", "QuotaExceededError");
    }
    this[slot] = text;
    this.#disk.onChange(slot);
  }

  removeItem(slot) {
    delete this[slot];
    this.#disk.onChange(slot);
  }
}

export class FakeDisk {
  quota = Infinity;
  isBlocked = false;
  local = new Area(this);
  session = new Area(this);
  onChange = () => {};
  onRefusal = () => {};

  constructor() {
    const open = (area) => {
      if (this.isBlocked) throw new DOMException("Storage is blocked.", "SecurityError");
      return area;
    };
    Object.defineProperty(globalThis, "localStorage", { configurable: true, get: () => open(this.local) });
    Object.defineProperty(globalThis, "sessionStorage", { configurable: true, get: () => open(this.session) });
  }

  get used() {
    return Object.entries(this.local).reduce((sum, [slot, text]) => sum + slot.length + text.length, 0);
  }

  /** Leaves room for only so many more characters. */
  fill(room) {
    this.quota = this.used + room;
  }
}
