// Runs the drawing calls that Python's painter has listed, so that Python calls JavaScript only once a frame.
// It holds no game logic. The Python side is game/browser/canvas.py.
globalThis.threeFrontsCanvas = (canvas, ratio) => {
  "use strict";
  const sprites = new Map();
  const flocks = new Map();
  const layers = new Map();
  // Making a canvas costs several times as much as painting a sprite, so one is kept for each level of nesting.
  const scratch = [];
  const interrupted = [];
  let context;

  const snap = (pixels) => Math.round(pixels * ratio) / ratio;

  function resize(surface, width, height) {
    surface.width = Math.max(1, Math.ceil(width * ratio));
    surface.height = Math.max(1, Math.ceil(height * ratio));
    return surface;
  }

  function begin(surface, options) {
    interrupted.push(context);
    context = surface.getContext("2d", options);
    context.save();
    context.scale(ratio, ratio);
    context.lineCap = context.lineJoin = "round";
    context.textBaseline = "middle";
    context.lang = document.documentElement.lang; // It chooses between Japanese and Chinese forms of a character.
  }

  function end() {
    context.restore();
    context = interrupted.pop();
  }

  function stamp(picture, x, y, scale = 1) {
    context.drawImage(picture, x, y, (picture.width * scale) / ratio, (picture.height * scale) / ratio);
  }

  // The boxes are rounded outward to whole device pixels, or their edges would show as seams.
  function clipTo(boxes) {
    const path = new Path2D();
    for (const [left, top, right, bottom] of boxes) {
      const [x, y] = [Math.floor(left * ratio), Math.floor(top * ratio)];
      path.rect(x, y, Math.ceil(right * ratio) - x, Math.ceil(bottom * ratio) - y);
    }
    context.resetTransform();
    context.clip(path);
    context.scale(ratio, ratio);
  }

  // A call with any other name goes to the canvas context's own method.
  const special = {
    open: (width, height, opaque) => begin(resize(canvas, width, height), { alpha: !opaque }),
    close() {
      for (const sprite of sprites.values()) sprite.close();
      for (const layer of layers.values()) layer.width = 0; // This makes Safari free the canvas's memory at once.
    },
    set: (name, value) => (context[name] = value),
    path: (name, path) => context[name](new Path2D(path)),
    gradient(name, kind, numbers, stops) {
      const gradient = context[kind](...numbers);
      for (const stop of stops) gradient.addColorStop(...stop);
      context[name] = gradient;
    },

    beginLayer(name, boxes) {
      const { width, height } = canvas;
      if (!layers.has(name)) layers.set(name, Object.assign(document.createElement("canvas"), { width, height }));
      begin(layers.get(name), { alpha: false });
      if (boxes.length) clipTo(boxes);
    },
    endLayer: end,
    layer: (name) => stamp(layers.get(name), 0, 0),

    beginSprite(width, height) {
      begin(resize((scratch[interrupted.length] ??= new OffscreenCanvas(1, 1)), width, height));
    },
    endSprite(number) {
      sprites.set(number, context.canvas.transferToImageBitmap());
      end();
    },
    stretch: (number, x, y, scale) => stamp(sprites.get(number), x, y, scale),
    forget(number) {
      sprites.get(number).close();
      sprites.delete(number);
    },

    // Each sprite has five numbers: its id, x, y, and how far it moves across and down.
    gather: (name, numbers) => flocks.set(name, numbers),
    flock(name, done) {
      const all = flocks.get(name);
      for (let at = 0; at < all.length; at += 5) {
        stamp(sprites.get(all[at]), snap(all[at + 1] + all[at + 3] * done), snap(all[at + 2] + all[at + 4] * done));
      }
    },
  };

  // An array in the list is a call. Three numbers in a row are a sprite's id, x and y. A sprite is drawn on
  // whole device pixels, or it would blur.
  return (calls) => {
    for (let at = 0; at < calls.length; ) {
      const call = calls[at++];
      if (typeof call === "number") {
        stamp(sprites.get(call), snap(calls[at++]), snap(calls[at++]));
      } else {
        const name = call.shift();
        (special[name] ?? context[name]).apply(context, call);
      }
    }
  };
};
