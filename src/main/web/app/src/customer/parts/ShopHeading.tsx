import type { Schemas } from '@baton/client';
import { Box } from '../../platform/controls';
import { t } from '../../texts';
import { joined, when, yuan } from '../../ui/format';
import { Hint, Tag } from '../../ui/parts';

export const ShopHeading = ({
  shop: { name, open, opensAt, address, minOrderFen, rating },
}: {
  shop: Schemas['Shop'];
}) => (
  <>
    <Box className="row">
      <Box className="heading grow">{name}</Box>
      {!open && <Tag tone="grey">{opensAt ? t.common.opensAt(when(opensAt)) : t.common.closed}</Tag>}
    </Box>
    <Hint>
      {joined(
        rating.stars && `★ ${rating.stars.toFixed(1)} (${rating.count})`,
        minOrderFen && t.customer.minimum(yuan(minOrderFen)),
        address,
      )}
    </Hint>
  </>
);
