import { generate, type Bitmap2D } from 'lean-qr';
import { CENTERED, column, text, THEME, u, type Component, type RoomLink } from './parts';

const SIDE = 100;
/** The white border that scanners need, in modules. */
const QUIET_ZONE = 3;

/** APL 1.4 declares graphics apart from where they are used, so each code arrives as parameters. */
export const QR_GRAPHIC = {
  qr: {
    type: 'AVG',
    version: '1.1',
    width: SIDE,
    height: SIDE,
    parameters: ['modules', { name: 'zoom', type: 'number', default: 1 }],
    items: [
      { type: 'path', pathData: `M0 0H${SIDE}V${SIDE}H0Z`, fill: 'white' },
      {
        type: 'group',
        scaleX: '${zoom}',
        scaleY: '${zoom}',
        items: [{ type: 'path', pathData: '${modules}', stroke: 'black', strokeWidth: 1.02 }],
      },
    ],
  },
};

/** Each run of dark modules is one stroke, which takes a third of the bytes of an outline. */
function pathOf(code: Bitmap2D): string {
  const places = Array.from({ length: code.size }, (_, index) => index);
  const rows = places.map((y) => {
    const bits = places.map((x) => Number(code.get(x, y))).join('');
    const runs = [...bits.matchAll(/(0*)(1+)/g)].map(
      ([, gap = '', run = '']) => `m${gap.length} 0h${run.length}`,
    );
    return `M${QUIET_ZONE} ${y + QUIET_ZONE + 0.5}${runs.join('')}`;
  });
  return rows.join('');
}

function qrCode(url: string, size: number): Component {
  const code = generate(url);
  return {
    type: 'VectorGraphic',
    source: 'qr',
    width: u(size),
    height: u(size),
    scale: 'best-fit',
    accessibilityLabel: 'QR code for joining by phone',
    modules: pathOf(code),
    zoom: SIDE / (code.size + 2 * QUIET_ZONE),
  };
}

/** A room's QR code above its letters: `size` units wide and about 1.25 times as high. */
export function invite(room: RoomLink, size: number): Component {
  const letters = text(room.code, size * 0.19, { color: THEME.accent, fontWeight: '700' });
  return column(room.url ? [qrCode(room.url, size), letters] : [letters], CENTERED);
}
